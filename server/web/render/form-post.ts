import { createHash } from 'node:crypto';
import type { Request, Response } from 'express';
import * as z from 'zod';
import { Failure, parseInput } from '#server/platform/http/failure.ts';
import { ACTIONS, isActionName, type Action, type ActionName } from '#shared/actions.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import { ATTRIBUTION_HEADER, readAttribution } from '#shared/contracts/attribution.ts';
import { FAILURE_STATUS } from '#shared/contracts/failure.ts';
import {
  BRIEF_KEY_PREFIX,
  EVENT_ID_FIELD,
  EVENT_SLUG_FIELD,
  HONEYPOT_FIELD,
  IDEMPOTENCY_HEADER,
  INTENT_FIELD,
} from '#shared/contracts/request-marks.ts';
import type { Language } from '#shared/language.ts';
import { checkForm, type Refusal, type Submission } from '#shared/outcome.ts';
import { perform } from '../api/perform.ts';
import { splitUrl } from '../http/exchange.ts';
import type { WebParts } from '../parts.ts';

const HOUR = 3_600_000;

/** Of a repeated name the last counts, which is how a button overrides the form's hidden intent. */
const postedValues = z.record(
  z.string(),
  z.union([z.string(), z.array(z.string()).transform((all) => all.at(-1) ?? '')]),
);
const isPostable = (name: unknown): boolean =>
  typeof name === 'string' && isActionName(name) && 'changes' in ACTIONS[name];
const intentField = z.object({ intent: z.custom<ActionName>(isPostable, 'The form is not one of ours') });

/** Without JavaScript, a visit's `utm_*` values are known only while they are in this address or the last. */
function attributionOf(request: Request): string {
  const searches = [request.url, request.headers.referer ?? ''].map((url) => splitUrl(url).search);
  return searches.map((search) => new URLSearchParams(readAttribution(search)).toString()).find(Boolean) ?? '';
}

/** A cached page can carry no key of its own. The hour is for another core, which may remember a key for a day. */
function doubleTapKey(body: object): string {
  const content = JSON.stringify([body, Math.floor(Date.now() / HOUR)]);
  return BRIEF_KEY_PREFIX + createHash('sha256').update(content).digest('base64url');
}

function refusalOf(error: unknown, response: Response): Refusal {
  if (!(error instanceof Failure) || response.closed) throw error;
  const { code, message, details } = error;
  const httpStatus = FAILURE_STATUS[code];
  if (httpStatus === 429) response.setHeader('retry-after', details.retryAfterSeconds ?? 1);
  const { reason, situation, fields = {} } = details;
  return { ok: false, httpStatus, code, reason, situation, error: httpStatus < 500 ? message : undefined, fields };
}

/** Carries out a form that was posted to its own page. */
export async function submitForm(
  parts: WebParts,
  request: Request,
  response: Response,
  language: Language,
): Promise<Submission> {
  const body = parseInput(postedValues, request.body ?? {});
  const { intent } = parseInput(intentField, body);
  const {
    [INTENT_FIELD]: _intent,
    [HONEYPOT_FIELD]: _trap,
    [EVENT_ID_FIELD]: eventId,
    [EVENT_SLUG_FIELD]: slug,
    ...values
  } = body;
  const { room, answer }: Action = ACTIONS[intent];
  const attribution = attributionOf(request);
  const headers = {
    ...(attribution && { [ATTRIBUTION_HEADER]: attribution }),
    ...(answer === 'registration' && { [IDEMPOTENCY_HEADER]: doubleTapKey(body) }),
  };
  function check(): object {
    const checked = checkForm(intent, values, MESSAGES[language].validation);
    if (checked.ok) return checked.answer;
    throw new Failure('invalid', checked.error ?? '', { fields: checked.fields });
  }
  const target = room === 'links' ? decodeURIComponent(request.path.slice(request.path.lastIndexOf('/') + 1)) : eventId;
  const outcome = await perform(parts, intent, response, { target, slug, input: body, language, headers, check }).then(
    (answered) => ({ ok: true, answer: answered }) as const,
    (error: unknown) => refusalOf(error, response),
  );
  return { intent, values, outcome };
}
