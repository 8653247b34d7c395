import type { Alert } from '#client/ui/alert-dialog.tsx';
import type { RegistrationAnswer } from '#shared/contracts/answers.ts';
import { messages } from '#shared/messages.ts';
import type { Accepted, Outcome, Refusal } from '#shared/outcome.ts';

const { registration, waitlist, resend } = messages;

export function successAlert(answer: RegistrationAnswer, email: string): Alert {
  const [title, text] = {
    pending: [registration.successTitle, `${registration.success(email)} ${registration.openLink}`],
    waiting: [waitlist.successTitle, waitlist.success(email)],
    unverified: [registration.unverifiedTitle, registration.unverified(email)],
  }[answer.registration_status ?? 'pending'] as [string, string];
  return { status: 'success', title, text, button: registration.acknowledge };
}

export function failureAlert(refusal: Refusal): Alert {
  const text = refusal.error ?? registration.failed;
  return { status: 'error', title: registration.failedTitle, text, lang: languageOf(text) };
}

function languageOf(text: string): string | undefined {
  return text === registration.duplicateEmail ? 'id' : undefined;
}

/** Someone on the waiting list is refused as a duplicate too, but is not registered. */
export function isAlreadyRegistered(refusal: Refusal): boolean {
  return refusal.code === 'duplicate' && refusal.reason !== 'already_waiting';
}

/** Whether the refusal shows that the page's picture of the event is out of date. */
export function showsStaleEvent(refusal: Refusal): boolean {
  return ['full', 'closed', 'cancelled', 'not_found'].includes(refusal.code);
}

export function resendMessage(outcome: Outcome<Accepted>): string {
  if (outcome.ok) return resend.sent;
  if (outcome.code === 'rate_limited') return resend.tooSoon;
  return outcome.code === 'not_found' ? resend.notRegistered : resend.failed;
}
