import { asFailure, Failure } from '#server/platform/http/failure.ts';
import type { Logger } from '#server/platform/log.ts';
import { isDatabaseOutage } from './db/errors.ts';
import { NotServedError } from './registrations/batcher.ts';

/** What the caller is told. A fault of ours goes to the log, and the caller learns only whether to try again. */
export function explainError(log: Logger, err: unknown, where: { request_id: unknown; route: string }): Failure {
  const known = asFailure(err);
  if (known) return known;
  const isPassing = err instanceof NotServedError || isDatabaseOutage(err);
  log[isPassing ? 'warn' : 'error']({ err, ...where }, 'Request failed');
  return isPassing
    ? new Failure('unavailable', 'The service is busy or unavailable. Please try again.')
    : new Failure('internal', 'Something went wrong on our side.');
}
