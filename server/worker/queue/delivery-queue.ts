export const QUEUE_DEADLINE = 2000;

/** `id` is the outbox row's. The lowest priority goes first. */
export type DeliveryJob = { id: number; kind: string; priority: number; traceCarrier: Record<string, string> };

/** Never rejects: what becomes of an attempt is kept in the outbox. */
export type Consume = (deliveryId: number) => Promise<void>;

/** One channel's queue, together with its consumer. */
export type DeliveryQueue = {
  add: (jobs: DeliveryJob[]) => Promise<unknown>;
  count: () => Promise<number>;
  /** Fails while the queue could take no job. */
  probe: () => Promise<unknown>;
  /** Starts no further job from the moment of the call. */
  close: () => Promise<void>;
};
