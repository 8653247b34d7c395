import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'vitest';
import { answers } from '#tests/harness/http.ts';
import { startServiceProxy } from '#tests/harness/service-proxy.ts';
import { startStack } from '#tests/harness/stack.ts';
import { registrationBody } from '#tests/harness/visitors.ts';
import { waitUntil } from '#tests/harness/wait.ts';

const ROUTING_LAG = 5000;
/** Envoy's, in seconds: the longest among common balancers. */
const PROXY_IDLE_LIMIT = 3600;
const VISITORS = 6;
const MOST_ROUNDS = 5000;
const LONG = { timeout: 400_000 };

/** Unlike fetch, it never retries, and leaves an idle connection open. The outcome is a status or an error code. */
function send(agent, url, body?, headers?) {
  return new Promise((resolve) => {
    const options = {
      agent,
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', ...headers },
    };
    const sent = request(url, options, (response) => {
      response.on('error', (error) => resolve({ outcome: error.code }));
      response
        .on('end', () => resolve({ outcome: response.statusCode, keepAlive: response.headers['keep-alive'] }))
        .resume();
    });
    sent.on('error', (error) => resolve({ outcome: error.code })).end(JSON.stringify(body));
  });
}

/** Visitors who load the event and register, over and over, until stopped. */
function startCrowd(siteUrl, event) {
  const agent = new Agent({ keepAlive: true });
  const crowd = { registered: 0, failures: [], stop };
  let stopping = false;

  async function visit() {
    for (let round = 0; round < MOST_ROUNDS && !stopping; round += 1) {
      const page = await send(agent, `${siteUrl}/events/${event.slug}`);
      const registration = await send(agent, `${siteUrl}/api/events/${event.id}/register`, registrationBody());
      if (registration.outcome === 200) crowd.registered += 1;
      crowd.failures.push(...[page.outcome, registration.outcome].filter((outcome) => outcome !== 200));
      await sleep(25);
    }
  }
  const visits = Array.from({ length: VISITORS }, visit);

  async function stop() {
    stopping = true;
    await Promise.all(visits);
    agent.destroy();
  }
  return crowd;
}

/** Two webs and two cores, with a crowd on the first of each. */
async function startRollout({ onTestFinished }, drainDelay) {
  const [site, core] = [await startServiceProxy(), await startServiceProxy()];
  const env = { CORE_API_URL: core.url, DRAIN_DELAY: drainDelay };
  const stack = await startStack({ mode: 'real', webs: 2, cores: 2, workers: 0, env });
  onTestFinished(() => stack.stop().then(site.stop).then(core.stop));
  site.routeTo(stack.web.url);
  core.routeTo(stack.core.url);
  const crowd = startCrowd(site.url, await stack.publishEvent());
  onTestFinished(crowd.stop);

  async function keepsRegistering() {
    const goal = crowd.registered + 2 * VISITORS;
    await waitUntil('more registrations', () => crowd.registered >= goal);
  }

  async function retire([leaving, staying], proxy) {
    await keepsRegistering();
    const exit = leaving.kill('SIGTERM');
    await waitUntil('readiness to fail', async () => !(await answers(`${leaving.opsUrl}/readyz`)));
    await sleep(ROUTING_LAG);
    proxy.routeTo(staying.url);
    await exit;
    await keepsRegistering();
    return exit;
  }
  return { stack, crowd, retireCore: () => retire(stack.cores, core), retireWeb: () => retire(stack.webs, site) };
}

test.concurrent(
  'no request fails when core, then web, gets SIGTERM under load and is routed to for 5 s more',
  LONG,
  async (context) => {
    const { stack, crowd, retireCore, retireWeb } = await startRollout(context, '10s');
    const exits = [await retireCore(), await retireWeb()];
    await crowd.stop();

    context.expect(crowd.failures).toEqual([]);
    context.expect(exits.map(({ code }) => code)).toEqual([0, 0]);
    context
      .expect(await stack.query('select count(*)::int as n from registrations'))
      .toEqual([{ n: crowd.registered }]);
  },
);

test.concurrent('without a drain delay, the same rollout does fail requests', LONG, async (context) => {
  const { crowd, retireWeb } = await startRollout(context, '0s');
  await retireWeb();
  context.expect(crowd.failures).toContain('ECONNRESET');
});

test.concurrent('web and core keep an idle connection for longer than a balancer does', LONG, async (context) => {
  const stack = await startStack({ mode: 'real', workers: 0 });
  context.onTestFinished(stack.stop);
  const agent = new Agent({ keepAlive: true });
  context.onTestFinished(() => agent.destroy());
  const secondsKept = async (url) => Number(/timeout=(\d+)/.exec((await send(agent, url)).keepAlive)?.[1]);

  context.expect(await secondsKept(stack.url)).toBeGreaterThan(PROXY_IDLE_LIMIT);
  context.expect(await secondsKept(stack.coreUrl)).toBeGreaterThan(PROXY_IDLE_LIMIT);
  await stack.web.restart({ KEEP_ALIVE_TIMEOUT: '2h' });
  context.expect(await secondsKept(stack.url)).toBe(7200);
});
