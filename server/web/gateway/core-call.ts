import type { IncomingHttpHeaders } from 'node:http';
import { Failure } from '#server/platform/http/failure.ts';
import type { BatchedCall } from '#shared/contracts/batch.ts';

export type CoreCall = {
  /** The label in metrics. */
  name: string;
  path: string;
  requestId: string;
  /** Makes it a POST. */
  body?: object;
  headers?: Record<string, string>;
  /** Where and as what it may go in a batch. */
  batch?: Pick<BatchedCall, 'action' | 'slug'> & { path: string; input: object };
};

export type CoreResponse = { status: number; headers: IncomingHttpHeaders; bytes: Buffer };

/** Gives any answer at all, or throws CoreUnavailable. */
export type Send = (call: CoreCall) => Promise<CoreResponse>;

export class CoreUnavailable extends Failure {
  readonly timedOut: boolean;

  constructor({ timedOut = false } = {}) {
    super('unavailable', 'The service is unavailable. Please try again in a moment.', { reason: 'core_unavailable' });
    this.timedOut = timedOut;
  }
}
