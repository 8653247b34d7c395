import type { IncomingHttpHeaders } from 'node:http';
import type { BatchedCall } from '#shared/contracts/batch.ts';

/** A visitor's call about an event as it came, alone or in a batch. Nothing in it has been checked. */
export type EventCall = {
  action: BatchedCall['action'];
  id: unknown;
  slug: unknown;
  headers: IncomingHttpHeaders;
  /** The body, or the query of a check. */
  input: unknown;
};

/** Where the answer is to go. */
export type Caller = { readonly closed: boolean };

/** Throws a Failure when refused. */
export type AnswerCall = (call: EventCall, caller: Caller) => Promise<object>;
