// Why a visitor gets no seat, or no mail again.
import { Failure } from '#server/platform/http/failure.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import type { FailureCode } from '#shared/contracts/failure.ts';
import type { Reason } from '#shared/contracts/reasons.ts';
import type { Language } from '#shared/language.ts';
import type { Messages } from '#shared/messages.ts';
import type { Arrival, SeatAnswer } from './decide-seats.ts';

type Refused =
  | Exclude<SeatAnswer['outcome'], Arrival['outcome'] | 'not_open' | 'invalid'>
  | 'too_soon'
  | 'not_registered';

const REFUSALS: Record<Refused, [FailureCode, Reason, (words: Messages) => string]> = {
  not_found: ['not_found', 'event_not_found', (words) => words.eventPage.notFound],
  cancelled: ['closed', 'event_cancelled', (words) => words.confirmation.eventCancelled],
  closed: ['closed', 'registration_closed', (words) => words.registration.closed],
  duplicate: ['duplicate', 'already_registered', (words) => words.registration.duplicateEmail],
  already_waiting: ['duplicate', 'already_waiting', (words) => words.waitlist.alreadyWaiting],
  full: ['full', 'event_full', (words) => words.registration.full],
  client_budget: ['rate_limited', 'client_budget', (words) => words.registration.clientBudget],
  mailbox_budget: ['rate_limited', 'mailbox_budget', (words) => words.registration.mailboxBudget],
  too_soon: ['rate_limited', 'resent_recently', (words) => words.resend.tooSoon],
  not_registered: ['not_found', 'not_registered', (words) => words.resend.notRegistered],
};

export const SEAT_REFUSALS = [...Object.keys(REFUSALS), 'not_open', 'invalid'].filter(
  (outcome) => !['too_soon', 'not_registered'].includes(outcome),
);

export function refusalOf(
  { outcome, retryAfterSeconds }: { outcome: Refused; retryAfterSeconds?: number },
  language: Language,
): Failure {
  const [code, reason, say] = REFUSALS[outcome];
  return new Failure(code, say(MESSAGES[language]), { reason, retryAfterSeconds });
}
