import { Router, type Request } from 'express';
import { Counter } from 'prom-client';
import { Failure, sendJson } from '#server/platform/http/failure.ts';
import type { CancellationAnswer, ConfirmationAnswer } from '#shared/contracts/answers.ts';
import { messages } from '#shared/messages.ts';
import { openLink } from '../backup/inherited-secrets.ts';
import type { Core } from '../core.ts';
import { cancelOwnRegistration, describeRegistration } from './cancel.ts';
import { confirmRegistration, type Confirmation } from './confirm.ts';
import type { TokenPurpose } from './tokens.ts';

const CONFIRMATION_OUTCOMES: Confirmation['outcome'][] = [
  'confirmed',
  'already_confirmed',
  'expired',
  'cancelled',
  'event_cancelled',
];

/** The calls behind the links in a registrant's mail. */
export function linkRoutes({ db, appSecret, registry }: Core): Router {
  const confirmations = new Counter({
    name: 'gardawan_confirmations_total',
    help: 'Uses of a genuine confirmation link, by outcome',
    labelNames: ['outcome'],
    registers: [registry],
  });
  for (const outcome of CONFIRMATION_OUTCOMES) confirmations.inc({ outcome }, 0);

  function unknownLink(purpose: TokenPurpose): Failure {
    const message = purpose === 'confirm' ? messages.confirmation.expiredOrInvalid : messages.cancellation.invalid;
    return new Failure('not_found', message);
  }

  async function registrationIdOf(request: Request<{ token: string }>, purpose: TokenPurpose): Promise<string> {
    const id = await openLink(db, appSecret, purpose, request.params.token);
    if (!id) throw unknownLink(purpose);
    return id;
  }

  async function describe(registrationId: string): Promise<CancellationAnswer> {
    const answer = await describeRegistration(db, registrationId);
    if (!answer) throw unknownLink('cancel');
    return answer;
  }

  return (
    Router()
      // Express would answer a scanner's HEAD with the GET handler, and so confirm.
      .head('/api/events/confirm/:token', (_request, response) => {
        response.set('allow', 'GET').status(405).end();
      })
      .get('/api/events/confirm/:token', async (request, response) => {
        const registrationId = await registrationIdOf(request, 'confirm');
        const result = await confirmRegistration(db, registrationId);
        confirmations.inc({ outcome: result.outcome });
        switch (result.outcome) {
          case 'expired':
            throw unknownLink('confirm');
          case 'cancelled':
            throw new Failure('cancelled', messages.confirmation.registrationCancelled);
          case 'event_cancelled':
            throw new Failure('cancelled', messages.confirmation.eventCancelled);
          case 'confirmed':
          case 'already_confirmed':
            sendJson(response, 200, {
              status: true,
              message: messages.confirmation.success,
              event_title: result.eventTitle,
              registration_id: registrationId,
            } satisfies ConfirmationAnswer);
        }
      })
      .get('/api/events/cancel/:token', async (request, response) => {
        sendJson(response, 200, await describe(await registrationIdOf(request, 'cancel')));
      })
      .post('/api/events/cancel/:token', async (request, response) => {
        const registrationId = await registrationIdOf(request, 'cancel');
        await cancelOwnRegistration(db, registrationId);
        const answer = await describe(registrationId);
        const hasEnded = answer.registration_status === 'cancelled' || answer.registration_status === 'expired';
        if (!hasEnded) throw new Failure('closed', messages.cancellation.tooLate);
        sendJson(response, 200, answer);
      })
  );
}
