import * as z from 'zod';
import { Failure } from '#server/platform/http/failure.ts';
import { ACTIONS, requestOf, type Action, type ActionName, type Answers, type AnswerTo } from '#shared/actions.ts';
import { cancellationAnswer, linkSituation } from '#shared/contracts/answers.ts';
import { BATCH_PATH } from '#shared/contracts/batch.ts';
import { FAILURE_STATUS, type FailureCode } from '#shared/contracts/failure.ts';
import { certificateAnswer, guestPageAnswer, invitationAnswer, joinAnswer } from '#shared/contracts/guest-pages.ts';
import { optOutAnswer } from '#shared/contracts/opt-out.ts';
import { isReason } from '#shared/contracts/reasons.ts';
import { messages } from '#shared/messages.ts';
import { CoreUnavailable, type CoreCall, type CoreResponse } from './core-call.ts';
import type { CoreClient } from './core-client.ts';
import { flag, id, isTrue, jsonFields, saysNo, textOrNull } from './loose-values.ts';
import { pathSegment } from './path-segment.ts';
import { ownPath, webLink, withSafeLinks } from './safe-links.ts';

/** Who is asking, as core is told it. */
export type Caller = Pick<CoreCall, 'requestId' | 'headers'>;

/** A call to core that is never cached. Throws a Failure unless core said yes. */
export type Ask = <Name extends ActionName>(
  name: Name,
  caller: Caller,
  target: unknown,
  values?: object,
  slug?: string,
) => Promise<AnswerTo<Name>>;

const status = z
  .unknown()
  .refine(isTrue)
  .transform((): true => true);
const message = z.string().optional().catch(undefined);
const safeSituation = linkSituation.transform(withSafeLinks);
// One that a later core words differently is left out, and the rest of the answer stands.
const situation = safeSituation.optional().catch(undefined);
const materials = guestPageAnswer.shape.materials.transform((all) =>
  all.filter(({ url }) => webLink(url) ?? ownPath(url)),
);
const certificate = guestPageAnswer.shape.certificate.transform((paths) =>
  ownPath(paths?.page) && ownPath(paths?.pdf) ? paths : undefined,
);
const joining = joinAnswer.extend({
  situation: safeSituation,
  meeting_url: joinAnswer.shape.meeting_url.transform((url) => webLink(url) ?? null),
});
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

/** How each kind of answer is read from any core, and what is said of a refusal that has no words. */
const READINGS: { [Kind in keyof Answers]: [schema: z.ZodType<Answers[Kind]>, fallback: string] } = {
  registration: [registration, messages.registration.failed],
  accepted: [accepted, messages.resend.failed],
  lead: [z.unknown().transform(() => ({ status: true as const })), messages.dialog.error],
  confirmation: [confirmation, messages.confirmation.failed],
  cancellation: [cancellationAnswer.extend({ situation }), messages.cancellation.failed],
  guestPage: [guestPageAnswer.extend({ situation: safeSituation, materials, certificate }), messages.dialog.error],
  invitation: [invitationAnswer.extend({ situation: safeSituation }), messages.dialog.error],
  joining: [joining, messages.dialog.error],
  verification: [certificateAnswer, messages.dialog.error],
  optOut: [optOutAnswer, messages.dialog.error],
  emailCheck: [z.object({ status, exists: flag }), messages.dialog.error],
};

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

function batchFor(action: ActionName, segment = '', input: object = {}, slug?: string): CoreCall['batch'] {
  if (action !== 'register' && action !== 'waitlist' && action !== 'check_email') return undefined;
  return { action, slug, input, path: BATCH_PATH.replace(':id', encodeURIComponent(segment)) };
}

export function createAsk(core: CoreClient): Ask {
  return async <Name extends ActionName>(
    name: Name,
    caller: Caller,
    target: unknown,
    values?: object,
    slug?: string,
  ) => {
    const action: Action = ACTIONS[name];
    const [schema, fallback] = READINGS[action.answer];
    const segment = action.path.includes(':') ? pathSegment(target) : undefined;
    const batch = batchFor(name, segment, values, slug);
    const response = await core.call({ name, ...requestOf(name, segment, values, slug), ...caller, batch });
    const fields = jsonFields(response.bytes);
    if (response.status >= 300 || saysNo(fields)) throw failureOf(response, fields, fallback);
    const answer = schema.safeParse(fields);
    // A 200 that does not say yes, such as a proxy's holding page, must not pass for a success.
    if (!answer.success || (!fields && HTML_DOCUMENT.test(response.bytes.toString()))) throw new CoreUnavailable();
    return answer.data as AnswerTo<Name>;
  };
}
