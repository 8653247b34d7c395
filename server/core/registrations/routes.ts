import { Router, type RequestHandler } from 'express';
import { withPlusSigns } from '#server/platform/http/email-query.ts';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import type { RecordRequest } from '#server/platform/http/observe.ts';
import { ACTIONS } from '#shared/actions.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import { BATCH_PATH } from '#shared/contracts/batch.ts';
import { resendSchema } from '#shared/contracts/forms.ts';
import { languageOf } from '#shared/language.ts';
import type { Core } from '../core.ts';
import { isPrivate } from '../events/options.ts';
import { parseEventId, reachEvent } from '../events/queries.ts';
import { idempotencyKeyOf } from '../idempotency.ts';
import { publicJsonBody } from '../public-request.ts';
import { batchHandlers } from './batch-route.ts';
import { mailboxKey } from './budgets.ts';
import { liveRegistrationsOf } from './find.ts';
import { refusalOf } from './refusals.ts';
import { resendMail } from './resend.ts';
import { createSignUp, type SignUpCall } from './sign-up.ts';
import { STATUSES } from './statuses.ts';

export function registrationRoutes(core: Core, record: RecordRequest): Router {
  const signUp = createSignUp(core);

  function alone(action: SignUpCall['action']): RequestHandler {
    return async (request, response) => {
      const { params, query, headers } = request;
      const call: SignUpCall = { action, id: params.id, slug: query.slug, headers, body: request.body };
      sendJson(response, 200, await signUp(call, response));
    };
  }

  return Router()
    .post(BATCH_PATH, batchHandlers(core, signUp, record))
    .post(ACTIONS.register.path, publicJsonBody(), alone('register'))
    .post(ACTIONS.waitlist.path, publicJsonBody(), alone('waitlist'))
    .get(ACTIONS.check_email.path, async (request, response) => {
      const eventId = parseEventId(request.params.id);
      const { email } = parseInput(ACTIONS.check_email.schema, withPlusSigns(request.query));
      const event = await reachEvent(core.db, eventId, request.query.slug);
      const live = event && !isPrivate(event) ? await liveRegistrationsOf(core.db, eventId, email) : [];
      const exists = live.some(({ status }) => STATUSES[status].holdsSeat);
      if (!exists && !event?.published) throw refusalOf({ outcome: 'not_found' }, languageOf(request.query));
      sendJson(response, 200, { status: true, exists });
    })
    .post(ACTIONS.resend.path, publicJsonBody(), async (request, response) => {
      const eventId = parseEventId(request.params.id);
      const language = languageOf(request.body);
      const form = parseInput(resendSchema, request.body ?? {}, language);
      const key = idempotencyKeyOf(request, core.appSecret, ['resend', eventId, form]);
      const email = form.business_email;
      const event = await reachEvent(core.db, eventId, request.query.slug);
      if (!event) throw refusalOf({ outcome: 'not_registered' }, language);
      const asked = {
        eventId,
        isPrivate: isPrivate(event),
        email,
        mailbox: mailboxKey(core, email),
        idempotencyKey: key,
      };
      const result = await resendMail(core.db, asked);
      if (result.outcome !== 'queued' && !asked.isPrivate) throw refusalOf(result, language);
      sendJson(response, 200, {
        status: true,
        message: MESSAGES[language].resend[asked.isPrivate ? 'sentIfRegistered' : 'sent'],
      });
    });
}
