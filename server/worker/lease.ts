import { LEASE } from '#server/core/outbox/deliveries.ts';
import type { Logger } from '#server/platform/log.ts';

/** Calls `renew` for as long as `work` takes, so that no other worker takes it over. */
export async function underLease<Result>(
  log: Logger,
  renew: () => Promise<void>,
  work: () => Promise<Result>,
): Promise<Result> {
  let renewal = Promise.resolve();
  const heartbeat = setInterval(() => {
    renewal = renew().catch((err: unknown) => log.debug({ err }, 'Could not renew a lease'));
  }, LEASE / 3);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await renewal;
  }
}
