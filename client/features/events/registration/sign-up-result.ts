import { adviceOn } from '#client/forms/form.tsx';
import { NOT_SENT } from '#client/forms/use-form.ts';
import type { Alert } from '#client/ui/alert-dialog.tsx';
import type { RegistrationAnswer } from '#shared/contracts/answers.ts';
import type { Language } from '#shared/language.ts';
import type { Messages } from '#shared/messages.ts';
import type { Outcome, Refusal } from '#shared/outcome.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { fill } from '#shared/rules/fill.ts';

type Words = Pick<Messages, 'registration' | 'waitlist' | 'form'>;

export function successAlert(
  answer: RegistrationAnswer,
  address: string | undefined,
  timeZone: string,
  words: Words & { language: Language },
  needsApproval?: boolean,
): Alert {
  const { registration, waitlist } = words;
  const email = address ?? registration.yourAddress;
  const success = { status: 'success', button: registration.acknowledge } as const;
  if (answer.registration_status === 'waiting')
    return { ...success, title: waitlist.successTitle, text: fill(waitlist.success, { email }) };
  if (answer.registration_status === 'unverified') {
    return {
      ...success,
      status: 'info',
      title: registration.unverifiedTitle,
      text: fill(needsApproval ? registration.verifyFirst : registration.unverified, { email }),
      advice: needsApproval ? registration.thenReview : undefined,
    };
  }
  const time = answer.confirm_by && formatDate(answer.confirm_by, timeZone, words.language);
  const advice = time ? fill(registration.openLinkBy, { time }) : registration.openLink;
  return { ...success, title: registration.successTitle, text: fill(registration.success, { email }), advice };
}

/** Someone on the waiting list is refused as a duplicate too, but is not registered. */
export function isAlreadyRegistered(outcome: Outcome<unknown> | undefined): boolean {
  return outcome?.ok === false && outcome.code === 'duplicate' && outcome.reason !== 'already_waiting';
}

/** Core refused an answer that the form had passed, so it asks something else by now. */
export function asksOtherQuestions({ reason, fields }: Refusal): boolean {
  return reason !== NOT_SENT && Object.keys(fields).some((name) => name.startsWith('answers.'));
}

export function failureAlert(refusal: Refusal, { registration, form }: Words): Alert | undefined {
  if (Object.keys(refusal.fields).some((name) => name !== 'body')) return undefined;
  const failure = { status: 'error', title: registration.failedTitle } as const;
  if (refusal.reason === 'already_registered') {
    return { ...failure, text: registration.duplicateEmail, lang: 'id', advice: registration.duplicateExplained };
  }
  return refusal.error
    ? { ...failure, text: refusal.error }
    : { ...failure, text: registration.failed, advice: adviceOn(refusal, form) };
}

/** Whether the refusal shows that the page's picture of the event is out of date. */
export function showsStaleEvent(refusal: Refusal): boolean {
  return ['full', 'closed', 'cancelled', 'not_found'].includes(refusal.code) || asksOtherQuestions(refusal);
}

export function resendMessage(outcome: Outcome<unknown>, words: Messages['resend'], isPrivate?: boolean): string {
  if (outcome.ok) return isPrivate ? words.sentIfRegistered : words.sent;
  if (outcome.code === 'rate_limited') return words.tooSoon;
  return outcome.code === 'not_found' ? words.notRegistered : words.failed;
}
