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
import { createEmailCheck } from './check-email.ts';
import type { AnswerCall, EventCall } from './event-call.ts';
import { refusalOf } from './refusals.ts';
import { resendMail } from './resend.ts';
import { createSignUp } from './sign-up.ts';

export function registrationRoutes(core: Core, record: RecordRequest): Router {
  const signUp = createSignUp(core);
  const checkEmail = createEmailCheck(core);
  const answerCall: AnswerCall = (call, caller) => (call.action === 'check_email' ? checkEmail : signUp)(call, caller);

  function alone(action: EventCall['action']): RequestHandler {
    return async (request, response) => {
      const { params, query, headers } = request;
      const input: unknown = request.method === 'POST' ? request.body : withPlusSigns(query);
      sendJson(response, 200, await answerCall({ action, id: params.id, slug: query.slug, headers, input }, response));
    };
  }

  return Router()
    .post(BATCH_PATH, batchHandlers(core, answerCall, record))
    .post(ACTIONS.register.path, publicJsonBody(), alone('register'))
    .post(ACTIONS.waitlist.path, publicJsonBody(), alone('waitlist'))
    .get(ACTIONS.check_email.path, alone('check_email'))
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
