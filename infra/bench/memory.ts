import { Pool } from 'undici';
import { residentMegabytes } from '#tests/harness/metrics.ts';
import { startStack } from '#tests/harness/stack.ts';
import { median, type Verdict } from './measure.ts';

const URLS = 100_000;
const STEPS = 20;
const CONNECTIONS = 16;
const LIMIT = 300;
const ALLOWED_GROWTH = 1.1;

// One kind for each place where something could pile up: metric labels, cache keys, the data cache, the page cache.
const KINDS = [
  (n: number) => `/unknown-${n}`,
  (n: number) => `/events/cloud-security-day?utm_source=${n}`,
  (n: number) => `/api/events/unknown-${n}`,
  (n: number) => `/events/unknown-${n}`,
  (n: number) => `/events/cloud-security-day?form=${n}`,
];

export async function benchMemory(): Promise<Verdict[]> {
  const stack = await startStack({ mode: 'real', workers: 0, env: { SAMPLE_CONTENT: 'on' } });
  const pool = new Pool(stack.url, { connections: CONNECTIONS });
  let sent = 0;

  async function requestUpTo(last: number): Promise<void> {
    while (sent < last) {
      const n = sent++;
      const path = KINDS[n % KINDS.length]?.(n) ?? '/';
      const { statusCode, body } = await pool.request({ method: 'GET', path, headers: { 'accept-encoding': 'br' } });
      await body.dump();
      if (statusCode >= 500) throw new Error(`${path} answered ${statusCode}`);
    }
  }

  try {
    const readings: number[] = [];
    for (let step = 1; step <= STEPS; step += 1) {
      await Promise.all(Array.from({ length: CONNECTIONS }, () => requestUpTo((step * URLS) / STEPS)));
      readings.push(await residentMegabytes(stack.web));
    }
    console.log(`Resident MB after each ${URLS / STEPS} URLs: ${readings.join(' ')}`);
    const peak = Math.max(...readings);
    const growth = median(readings.slice(STEPS * 0.75)) / median(readings.slice(STEPS * 0.5, STEPS * 0.75));
    return [
      {
        what: 'Web memory over 100,000 distinct URLs',
        figure: `${peak} MB`,
        target: `under ${LIMIT} MB`,
        met: peak < LIMIT,
      },
      {
        what: 'Its last quarter / its third',
        figure: `${growth.toFixed(2)}x`,
        target: `at most ${ALLOWED_GROWTH}x`,
        met: growth <= ALLOWED_GROWTH,
      },
    ];
  } finally {
    await Promise.all([pool.close(), stack.stop()]);
  }
}
