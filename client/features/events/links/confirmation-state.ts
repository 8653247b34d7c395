import type { ConfirmationAnswer } from '#shared/contracts/answers.ts';
import { messages } from '#shared/messages.ts';
import type { Outcome } from '#shared/outcome.ts';

export type ConfirmationState =
  | { kind: 'success'; eventTitle: string }
  | { kind: 'expired' }
  | { kind: 'error'; message: string; worthRetrying: boolean };

export function confirmationState(outcome: Outcome<ConfirmationAnswer>): ConfirmationState {
  if (outcome.ok) return { kind: 'success', eventTitle: outcome.answer.event_title };
  const { httpStatus, error } = outcome;
  if (httpStatus === 404) return { kind: 'expired' };
  if (httpStatus === 0 || httpStatus >= 500) {
    return { kind: 'error', message: messages.confirmation.error, worthRetrying: true };
  }
  return { kind: 'error', message: error || messages.confirmation.failed, worthRetrying: httpStatus === 429 };
}
