// A plain post that succeeds is answered with a redirect, so that a reload does not post it again. The address says
// what was accepted. Whose it was goes in a cookie, since addresses end up in logs and in history.
import type { Request, Response } from 'express';
import * as z from 'zod';
import { ACTIONS, isActionName } from '#shared/actions.ts';
import type { Submission } from '#shared/outcome.ts';
import type { PageAddress } from './page-address.ts';

const COOKIE = 'just_sent';
const COOKIE_VALUE = new RegExp(String.raw`(?:^|;\s*)${COOKIE}=([\w-]+)`);
const COOKIE_LIFETIME = 60_000;

const details = z.object({ email: z.string().optional(), confirm_by: z.iso.datetime({ offset: true }).optional() });
const standing = z.enum(['pending', 'waiting', 'unverified']).optional().catch(undefined);

export function redirectAfter(
  { intent, values, outcome }: Submission,
  address: PageAddress,
  response: Response,
  secure: boolean,
): void {
  const answer = outcome.ok && 'registration_status' in outcome.answer ? outcome.answer : undefined;
  const [path = '/'] = address.url.split('?', 1);
  if (answer || intent === 'register') {
    const kept = {
      email: values.business_email?.trim(),
      confirm_by: answer && 'confirm_by' in answer ? answer.confirm_by : undefined,
    };
    const value = Buffer.from(JSON.stringify(kept)).toString('base64url');
    response.cookie(COOKIE, value, { path, maxAge: COOKIE_LIFETIME, httpOnly: true, sameSite: 'lax', secure });
  }
  const { form: _form, ...query } = address.query;
  const sent = [intent, answer?.registration_status].filter(Boolean).join('.');
  response
    .set('cache-control', 'no-store')
    .redirect(303, `${path}?${new URLSearchParams({ ...query, sent }).toString()}`);
}

function detailsIn(request: Request): z.output<typeof details> {
  try {
    const value = COOKIE_VALUE.exec(request.headers.cookie ?? '')?.[1] ?? '';
    return details.parse(JSON.parse(Buffer.from(value, 'base64url').toString()));
  } catch {
    return {};
  }
}

/** The post that led to this address, if one did. */
export function submissionAt({ query }: PageAddress, request: Request): Submission | undefined {
  const [intent = '', status] = query.sent?.split('.') ?? [];
  if (!isActionName(intent) || ACTIONS[intent].room !== 'forms') return undefined;
  const { email, confirm_by } = detailsIn(request);
  const answer = { status: true, registration_status: standing.parse(status), confirm_by } as const;
  return { intent, values: { business_email: email }, outcome: { ok: true, answer } };
}
