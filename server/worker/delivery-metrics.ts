import { Counter, Histogram, type Registry } from 'prom-client';
import type { Channel } from '#server/core/db/schema.ts';
import type { Attempt } from './courier.ts';

const OUTCOMES: Attempt['outcome'][] = ['sent', 'skipped', 'retry', 'failed'];

export type CountAttempt = (
  delivery: { channel: Channel; kind: string; created_at: Date },
  outcome: Attempt['outcome'],
) => void;

export function createAttemptCounter(registry: Registry): CountAttempt {
  const attempts = new Counter({
    name: 'gardawan_delivery_attempts_total',
    help: 'Attempts to deliver a mail or a webhook, by outcome',
    labelNames: ['channel', 'outcome'],
    registers: [registry],
  });
  for (const channel of ['mail', 'webhook']) for (const outcome of OUTCOMES) attempts.inc({ channel, outcome }, 0);
  const delay = new Histogram({
    name: 'gardawan_delivery_delay_seconds',
    help: 'Time from the change that caused a delivery to its acceptance; for kind confirm, from registration to mail',
    labelNames: ['channel', 'kind'],
    buckets: [0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 900, 3600],
    registers: [registry],
  });
  // These come in bursts, and a rate misses whatever a series already holds when it first appears.
  for (const kind of ['confirm', 'message', 'certificate']) delay.zero({ channel: 'mail', kind });

  return ({ channel, kind, created_at }, outcome) => {
    attempts.inc({ channel, outcome });
    if (outcome === 'sent') delay.observe({ channel, kind }, (Date.now() - created_at.getTime()) / 1000);
  };
}
