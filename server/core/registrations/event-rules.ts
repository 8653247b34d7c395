// Who may register for an event, and what they must answer.
import { domainToASCII } from 'node:url';
import { MESSAGES } from '#shared/catalogues.ts';
import type { Question, Answers, StoredAnswers } from '#shared/contracts/questions.ts';
import type { Reason } from '#shared/contracts/reasons.ts';
import { Failure } from '#server/platform/http/failure.ts';
import type { Language } from '#shared/language.ts';
import type { Messages } from '#shared/messages.ts';
import type { EventRow } from '../db/schema.ts';
import { isFreeMail } from '../people/free-mail.ts';

export type EventRules = Pick<EventRow, 'blocked_domains' | 'business_email_only' | 'questions'>;
export type Faults = Record<string, keyof Messages['validation']>;

const REASON_OF: Partial<Record<string, Reason>> = {
  domainBlocked: 'domain_blocked',
  businessEmailOnly: 'business_email_only',
};

/** Under the name of the field that holds the address. */
export function addressFaults(
  { blocked_domains, business_email_only }: EventRules,
  field: string,
  email: string,
): Faults {
  const domain = email.slice(email.lastIndexOf('@') + 1);
  if (blocked_domains.length > 0) {
    const host = `.${domainToASCII(domain)}`;
    if (blocked_domains.some((blocked) => host.endsWith(`.${domainToASCII(blocked)}`)))
      return { [field]: 'domainBlocked' };
  }
  return business_email_only && isFreeMail(domain) ? { [field]: 'businessEmailOnly' } : {};
}

export const hasFaults = (faults: Faults): boolean => Object.keys(faults).length > 0;

export function failureOf(faults: Faults, language: Language): Failure {
  const words = MESSAGES[language].validation;
  const fields = Object.fromEntries(Object.entries(faults).map(([field, code]) => [field, words[code]]));
  const [first = 'answerInvalid'] = Object.values(faults);
  return new Failure('invalid', words[first], { fields, reason: REASON_OF[first] });
}

export function toStored(questions: Question[], answers: Answers, now: Date | number): StoredAnswers {
  const stored: StoredAnswers = {};
  for (const { key, label, type } of questions) {
    const value = Object.hasOwn(answers, key) ? answers[key] : undefined;
    if (value !== undefined)
      stored[key] = { label, value, ...(type === 'consent' && { given_at: new Date(now).toISOString() }) };
  }
  return stored;
}

export const valuesOf = (stored: StoredAnswers): Answers =>
  Object.fromEntries(Object.entries(stored).map(([key, { value }]) => [key, value]));

/** A consent is one address's own, and never goes to another. */
export const withoutConsents = (stored: StoredAnswers): StoredAnswers =>
  Object.fromEntries(Object.entries(stored).filter(([, { given_at }]) => !given_at));
