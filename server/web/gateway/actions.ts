import * as z from 'zod';
import { Failure } from '#server/platform/http/failure.ts';
import { apiPaths } from '#shared/api-paths.ts';
import {
  cancellationAnswer,
  situationField,
  type CancellationAnswer,
  type ConfirmationAnswer,
  type RegistrationAnswer,
} from '#shared/contracts/answers.ts';
import { FAILURE_STATUS, type FailureCode } from '#shared/contracts/failure.ts';
import type { DemoRequest, PartnerApplication, RegistrationRequest } from '#shared/contracts/forms.ts';
import { isReason } from '#shared/contracts/reasons.ts';
import { messages } from '#shared/messages.ts';
import type { Accepted } from '#shared/outcome.ts';
import { CoreUnavailable, type CoreCall, type CoreClient, type CoreResponse } from './core-client.ts';
import { flag, id, isTrue, jsonFields, saysNo, textOrNull } from './loose-values.ts';
import { pathSegment } from './path-segment.ts';

/** Who is asking, as core is told it. */
export type Caller = Pick<CoreCall, 'requestId' | 'headers'>;

/** The calls to core that are never cached. Each throws a Failure unless core said yes. */
export type Actions = {
  checkEmail: (caller: Caller, eventId: unknown, email: string) => Promise<{ status: true; exists: boolean }>;
  register: (caller: Caller, eventId: unknown, form: RegistrationRequest) => Promise<RegistrationAnswer>;
  joinWaitlist: (caller: Caller, eventId: unknown, form: RegistrationRequest) => Promise<RegistrationAnswer>;
  resend: (caller: Caller, eventId: unknown, form: { business_email: string }) => Promise<Accepted>;
  confirm: (caller: Caller, token: unknown) => Promise<ConfirmationAnswer>;
  cancellation: (caller: Caller, token: unknown) => Promise<CancellationAnswer>;
  cancel: (caller: Caller, token: unknown) => Promise<CancellationAnswer>;
  requestDemo: (caller: Caller, form: DemoRequest) => Promise<Accepted>;
  applyAsPartner: (caller: Caller, form: PartnerApplication) => Promise<Accepted>;
};

const status = z
  .unknown()
  .refine(isTrue)
  .transform((): true => true);
const message = z.string().optional().catch(undefined);
// One that a later core words differently is left out, and the rest of the answer stands.
const situation = situationField.catch(undefined);
const accepted = z.object({ status, message });
const registration = accepted.extend({
  registration_id: id.optional().catch(undefined),
  registration_status: z.enum(['pending', 'waiting', 'unverified']).optional().catch(undefined),
  confirm_by: z.iso.datetime({ offset: true }).optional().catch(undefined),
});
const confirmation = z.object({
  status,
  message: z.string().catch(messages.confirmation.success),
  event_title: textOrNull.transform((title) => title ?? ''),
  registration_id: id.catch(''),
  situation,
});
const cancellationOf = cancellationAnswer.extend({ situation });
const emailCheck = z.object({ status, exists: flag });
const leadTaken = z.unknown().transform((): Accepted => ({ status: true }));

const HTML_DOCUMENT = /<(?:!doctype html|html)/i;

const refusal = z.object({
  error: message,
  message,
  code: message,
  reason: message,
  situation,
  fields: z.record(z.string(), z.string()).optional().catch(undefined),
});

// 200 is how some cores refuse: with a false status in the body.
const CODE_OF_STATUS: Partial<Record<number, FailureCode>> = {
  200: 'conflict',
  201: 'conflict',
  400: 'invalid',
  403: 'forbidden',
  404: 'not_found',
  409: 'conflict',
  410: 'not_found',
  413: 'too_large',
  422: 'invalid',
  429: 'rate_limited',
};

function isFailureCode(code: string | undefined): code is FailureCode {
  return code !== undefined && Object.hasOwn(FAILURE_STATUS, code);
}

function failureOf(response: CoreResponse, body: object | undefined, fallback: string): Failure {
  const retryAfterSeconds = Math.ceil(Number(response.headers['retry-after'])) || undefined;
  if (response.status === 500) return new Failure('internal', fallback);
  const general = CODE_OF_STATUS[response.status];
  if (!general) return new Failure('unavailable', fallback, { retryAfterSeconds });
  const { error, message: explanation, code, fields, ...more } = refusal.parse(body ?? {});
  const exact = isFailureCode(code) && FAILURE_STATUS[code] === FAILURE_STATUS[general] ? code : general;
  const shown = error || explanation || fallback;
  return new Failure(exact, shown, {
    reason: isReason(more.reason) ? more.reason : undefined,
    situation: more.situation,
    retryAfterSeconds,
    fields: exact === 'invalid' ? (fields ?? {}) : undefined,
  });
}

export function createActions(core: CoreClient): Actions {
  function action<T>(name: string, schema: z.ZodType<T>, fallback: string) {
    return async (caller: Caller, path: string, body?: object): Promise<T> => {
      const response = await core.call({ name, path, body, ...caller });
      const fields = jsonFields(response.bytes);
      if (response.status >= 300 || saysNo(fields)) throw failureOf(response, fields, fallback);
      const answer = schema.safeParse(fields);
      // A 200 that does not say yes, such as a proxy's holding page, must not pass for a success.
      if (!answer.success || (!fields && HTML_DOCUMENT.test(response.bytes.toString()))) throw new CoreUnavailable();
      return answer.data;
    };
  }

  const checkEmail = action('check_email', emailCheck, messages.dialog.error);
  const register = action('register', registration, messages.registration.failed);
  const waitlist = action('waitlist', registration, messages.registration.failed);
  const resend = action('resend', accepted, messages.resend.failed);
  const confirm = action('confirm', confirmation, messages.confirmation.failed);
  const cancellation = action('cancellation', cancellationOf, messages.cancellation.failed);
  const cancel = action('cancel', cancellationOf, messages.cancellation.failed);
  const demo = action('demo', leadTaken, messages.dialog.error);
  const partner = action('partner', leadTaken, messages.dialog.error);

  return {
    checkEmail: (caller, eventId, email) => checkEmail(caller, apiPaths.checkEmail(pathSegment(eventId), email)),
    register: (caller, eventId, form) => register(caller, apiPaths.register(pathSegment(eventId)), form),
    joinWaitlist: (caller, eventId, form) => waitlist(caller, apiPaths.waitlist(pathSegment(eventId)), form),
    resend: (caller, eventId, form) => resend(caller, apiPaths.resend(pathSegment(eventId)), form),
    confirm: (caller, token) => confirm(caller, apiPaths.confirm(pathSegment(token))),
    cancellation: (caller, token) => cancellation(caller, apiPaths.cancel(pathSegment(token))),
    cancel: (caller, token) => cancel(caller, apiPaths.cancel(pathSegment(token)), {}),
    requestDemo: (caller, form) => demo(caller, apiPaths.demo, form),
    applyAsPartner: (caller, form) => partner(caller, apiPaths.partner, form),
  };
}
