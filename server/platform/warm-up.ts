// V8 runs new code several times slower, and a pod is new just when it is needed most. So a role first serves a made-up
// crowd on a copy of itself, which shares its code and nothing else: no port, cache, limit, metric, trace or log line.
import { Agent, request, type RequestListener } from 'node:http';
import { Registry } from 'prom-client';
import { withDeadline } from './deadline.ts';
import { listen, type Listener } from './http/listener.ts';
import { createUnreadLogger } from './log.ts';
import type { Platform, RoleName } from './role.ts';

/** No visit begins later, so a slow machine is ready in time, if less warm. */
const TIME_LIMIT = 4000;
const STUCK_AFTER = 30_000;
const AT_ONCE = 24;

export type Call = { path: string; headers?: Record<string, string>; body?: object; expect: number };
export type Crowd = { visitors: number; callsOf: (visitor: number) => Call[] };

export function copyOf<Parts extends Platform>(parts: Parts): Parts {
  const settings = {
    ...parts.settings,
    OTEL_EXPORTER_OTLP_ENDPOINT: undefined,
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: undefined,
  };
  return { ...parts, settings, registry: new Registry(), log: createUnreadLogger(settings.LOG_LEVEL) };
}

export function listenPrivately(handler: RequestListener): Promise<Listener> {
  return listen(handler, { host: '127.0.0.1', port: 0, settingNames: 'the loopback interface' });
}

function send(agent: Agent, url: string, { path, headers, body, expect }: Call): Promise<void> {
  const json = body && { 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    request(url + path, { agent, method: body ? 'POST' : 'GET', headers: { ...json, ...headers } }, (response) => {
      if (response.statusCode !== expect) reject(new Error(`${path} answered ${response.statusCode}`));
      response.on('error', reject).on('end', resolve).resume();
    })
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

/** Never fails: a cold process is better than none. */
export async function warmUp({ log }: Platform, role: RoleName, copy: RequestListener, crowd: Crowd): Promise<void> {
  const startedAt = performance.now();
  const agent = new Agent({ keepAlive: true });
  let listener: Listener | undefined;
  let visitors = 0;

  async function visitInTurn(url: string): Promise<void> {
    while (visitors < crowd.visitors && performance.now() - startedAt < TIME_LIMIT) {
      for (const call of crowd.callsOf(visitors++)) await send(agent, url, call);
    }
  }

  try {
    const { url } = (listener = await listenPrivately(copy));
    const visits = Promise.all(Array.from({ length: AT_ONCE }, () => visitInTurn(url)));
    await withDeadline(visits, STUCK_AFTER, 'Warming up');
    log.info({ role, visitors, ms: Math.round(performance.now() - startedAt) }, 'warmed up');
  } catch (err) {
    log.warn({ err, role }, 'Starting without a warm-up');
  }
  agent.destroy();
  await listener?.close();
}

/** A registration as the form sends it. */
export function madeUpForm(visitor: number): { business_email: string } & Record<string, unknown> {
  return {
    fullname: 'Warm Up',
    business_email: `visitor-${visitor}@warm-up.example`,
    mobile_phone: visitor % 2 === 0 ? '081200000000' : null,
    company_organization: 'Warm Up',
    job_title: 'Warm Up',
    accept_unverified: true,
  };
}
