import type { CancellationAnswer, ConfirmationAnswer, LinkSituation, RegistrationAnswer } from './contracts/answers.ts';
import type { FieldErrors } from './contracts/forms.ts';

export type Refusal = {
  ok: false;
  /** 0 when no answer came. */
  httpStatus: number;
  code: string;
  reason?: string | undefined;
  situation?: LinkSituation | undefined;
  /** The server's own words. Undefined when it was unreachable or broke, so that the page shows its default. */
  error: string | undefined;
  fields: FieldErrors;
};

export type Outcome<T> = { ok: true; answer: T } | Refusal;

export type Accepted = { status: true; message?: string | undefined };

export type AnswerOfIntent = {
  register: RegistrationAnswer;
  waitlist: RegistrationAnswer;
  resend: Accepted;
  confirm: ConfirmationAnswer;
  cancel: CancellationAnswer;
  demo: Accepted;
  partner: Accepted;
};

export type Intent = keyof AnswerOfIntent;

/** A form that was posted without JavaScript: what was typed, and what came of it. */
export type Submission = {
  [I in Intent]: {
    intent: I;
    eventId: string | undefined;
    values: Record<string, string>;
    outcome: Outcome<AnswerOfIntent[I]>;
  };
}[Intent];

export const INTENT_FIELD = 'intent';
export const EVENT_ID_FIELD = 'event_id';
/** Hidden from people. Named so that no browser or password manager has a value to offer for it. */
export const HONEYPOT_FIELD = 'office_extension_note';
/** Carries web's keyed hash of the visitor's address to core. */
export const CLIENT_HEADER = 'x-client-key';
export const IDEMPOTENCY_HEADER = 'idempotency-key';
