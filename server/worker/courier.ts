import type { Channel, OutboxRow, Tx } from '#server/core/db/schema.ts';
import type { DeliverySubject } from '#server/core/outbox/subjects.ts';

export type Attempt = (
  | { outcome: 'sent' | 'skipped' }
  /** `cause` is stored and logged, so it must hold no personal data. */
  | { outcome: 'retry' | 'failed'; cause: string; /** Starts RETRY_FOR afresh. */ persists?: boolean }
) & {
  /** What follows once no retry is left. It commits together with the outbox row. */
  consequence?: (tx: Tx) => Promise<void>;
};

/** Carries one channel's deliveries out of the system. */
export type Courier = {
  channel: Channel;
  concurrency: number;
  attempt: (delivery: OutboxRow, subject: DeliverySubject) => Promise<Attempt>;
  close: () => void;
};
