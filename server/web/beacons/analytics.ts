import { Counter } from 'prom-client';
import { Pool } from 'undici';
import { withDeadline } from '#server/platform/deadline.ts';
import type { Platform } from '#server/platform/role.ts';
import type { Site } from '#shared/site.ts';

export const MAX_WAITING_VIEWS = 1000;
const CONNECTIONS = 8;
const ANSWER_DEADLINE = 5000;
const CLOSE_DEADLINE = 2000;
const MAX_USER_AGENT = 512;

export type PageView = { url: string; referrer: string | undefined; userAgent: string; clientAddress: string };

export type Analytics = {
  /** Returns at once. A view that finds the buffer full is counted and dropped. */
  forward: (view: PageView) => void;
  close: () => Promise<void>;
};

/** Forwards page views to a Plausible-compatible events API. Undefined when `ANALYTICS_URL` is not set. */
export function createAnalytics({ settings, log, registry }: Platform, site: Site): Analytics | undefined {
  if (!settings.ANALYTICS_URL) return undefined;
  const { origin, pathname, search } = new URL(settings.ANALYTICS_URL);
  const path = (pathname === '/' ? '/api/event' : pathname) + search;
  const pool = new Pool(origin, { connections: CONNECTIONS, connectTimeout: ANSWER_DEADLINE });
  const forwarded = new Counter({
    name: 'gardawan_analytics_events_total',
    help: 'Page views for the analytics service: sent, failed, or dropped by the service or because the buffer was full',
    labelNames: ['outcome'],
    registers: [registry],
  });
  for (const outcome of ['sent', 'failed', 'dropped']) forwarded.inc({ outcome }, 0);
  let waiting = 0;
  let failing = false;

  async function post({ url, referrer, userAgent, clientAddress }: PageView): Promise<'sent' | 'dropped'> {
    const domain = settings.ANALYTICS_DOMAIN ?? new URL(site.publicUrl).hostname;
    const { statusCode, headers, body } = await pool.request({
      method: 'POST',
      path,
      // Plausible tells visitors apart by these two, in place of a cookie.
      headers: {
        'user-agent': userAgent.slice(0, MAX_USER_AGENT),
        'x-forwarded-for': clientAddress,
        'content-type': 'application/json',
      },
      body: JSON.stringify({ name: 'pageview', domain, url: site.publicUrl + url, referrer }),
      headersTimeout: ANSWER_DEADLINE,
      bodyTimeout: ANSWER_DEADLINE,
    });
    await body.dump();
    if (statusCode >= 300) throw new Error(`HTTP ${statusCode}`);
    // Plausible also answers 202 to a view that it throws away, such as a robot's or an unknown domain's.
    return Number(headers['x-plausible-dropped']) > 0 ? 'dropped' : 'sent';
  }

  // Never tried again: a view whose answer was lost would be counted twice.
  async function send(view: PageView): Promise<void> {
    waiting += 1;
    try {
      forwarded.inc({ outcome: await post(view) });
      if (failing) log.info('The analytics service takes page views again');
      failing = false;
    } catch (err) {
      forwarded.inc({ outcome: 'failed' });
      if (!failing) log.warn({ err }, 'The analytics service took no page view: check ANALYTICS_URL');
      failing = true;
    } finally {
      waiting -= 1;
    }
  }

  return {
    forward(view) {
      if (waiting < MAX_WAITING_VIEWS) void send(view);
      else forwarded.inc({ outcome: 'dropped' });
    },
    close: () => withDeadline(pool.close(), CLOSE_DEADLINE, 'The analytics service').catch(() => pool.destroy()),
  };
}
