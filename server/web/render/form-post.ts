import type { Request, Response } from 'express';
import * as z from 'zod';
import { Failure, parseInput } from '#server/platform/http/failure.ts';
import { ATTRIBUTION_HEADER, readAttribution } from '#shared/contracts/attribution.ts';
import { FAILURE_STATUS } from '#shared/contracts/failure.ts';
import { demoRequestSchema, fieldErrors, partnerApplicationSchema } from '#shared/contracts/forms.ts';
import { messages } from '#shared/messages.ts';
import { EVENT_ID_FIELD, HONEYPOT_FIELD, INTENT_FIELD, type Outcome, type Submission } from '#shared/outcome.ts';
import type { Posted, Submissions } from '../api/submissions.ts';
import { exchangeOf, splitUrl } from '../http/exchange.ts';

type Values = Record<string, string>;

/** Of a repeated name the last counts, which is how a button overrides the form's hidden intent. */
const postedValues = z.record(
  z.string(),
  z.union([z.string(), z.array(z.string()).transform((all) => all.at(-1) ?? '')]),
);
const intentField = z.object({
  intent: z.enum(
    ['register', 'waitlist', 'resend', 'confirm', 'cancel', 'demo', 'partner'],
    'The form is not one of ours',
  ),
});

const LEAD_FORMS = {
  demo: { schema: demoRequestSchema, consent: 'marketing_opt_in' },
  partner: { schema: partnerApplicationSchema, consent: 'consent' },
} as const;

/** With JavaScript the button stays disabled until the box is ticked. Without, this says so beside any other errors. */
function requireConsent(intent: keyof typeof LEAD_FORMS, values: Values): void {
  const { schema, consent } = LEAD_FORMS[intent];
  if (values[consent] === '1') return;
  const { error } = schema.safeParse(values);
  const fields = { ...(error && fieldErrors(error)), [consent]: messages.validation.consentRequired };
  throw new Failure('invalid', Object.values(fields)[0] ?? messages.validation.consentRequired, { fields });
}

/** Without JavaScript, a visit's `utm_*` values are known only while they are in this address or the last. */
function attributionOf(request: Request): string {
  const searches = [request.url, request.headers.referer ?? ''].map((url) => splitUrl(url).search);
  return searches.map((search) => new URLSearchParams(readAttribution(search)).toString()).find(Boolean) ?? '';
}

async function outcomeOf<T>(response: Response, submit: () => Promise<T>): Promise<Outcome<T>> {
  try {
    return { ok: true, answer: await submit() };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { code, message, details } = error;
    const httpStatus = FAILURE_STATUS[code];
    if (httpStatus === 429) response.setHeader('retry-after', details.retryAfterSeconds ?? 1);
    const { reason, situation, fields = {} } = details;
    return { ok: false, httpStatus, code, reason, situation, error: httpStatus < 500 ? message : undefined, fields };
  }
}

function tokenIn(path: string): string {
  return decodeURIComponent(path.slice(path.lastIndexOf('/') + 1));
}

/** Carries out a form that was posted to its own page. */
export async function submitForm(request: Request, response: Response, submissions: Submissions): Promise<Submission> {
  const body = parseInput(postedValues, request.body ?? {});
  const { intent } = parseInput(intentField, body);
  const { [INTENT_FIELD]: _intent, [HONEYPOT_FIELD]: _trap, [EVENT_ID_FIELD]: eventId, ...values } = body;
  const headers: Values = {};
  const attribution = attributionOf(request);
  if (attribution) headers[ATTRIBUTION_HEADER] = attribution;
  const posted: Posted = {
    request,
    response,
    caller: { requestId: exchangeOf(request).id, headers },
    target: eventId,
    body,
  };
  const typed = { eventId, values };
  const linked = (): Posted => ({ ...posted, target: tokenIn(request.path) });

  switch (intent) {
    case 'register':
    case 'waitlist':
    case 'resend':
      return { intent, ...typed, outcome: await outcomeOf(response, () => submissions[intent](posted)) };
    case 'confirm':
      return { intent, ...typed, outcome: await outcomeOf(response, () => submissions.confirm(linked())) };
    case 'cancel':
      return { intent, ...typed, outcome: await outcomeOf(response, () => submissions.cancel(linked())) };
    case 'demo':
    case 'partner':
      return {
        intent,
        ...typed,
        outcome: await outcomeOf(response, () => {
          requireConsent(intent, values);
          return submissions[intent](posted);
        }),
      };
    default:
      return intent satisfies never;
  }
}
