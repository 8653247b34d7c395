import { context } from '@opentelemetry/api';
import { Router, type Request, type Response } from 'express';
import { Counter } from 'prom-client';
import { Failure, sendJson } from '#server/platform/http/failure.ts';
import { ACTIONS } from '#shared/actions.ts';
import type { CancellationAnswer, ConfirmationAnswer } from '#shared/contracts/answers.ts';
import type { FailureCode } from '#shared/contracts/failure.ts';
import { messages } from '#shared/messages.ts';
import { openLink } from '../backup/inherited-secrets.ts';
import type { Core } from '../core.ts';
import { createBatcher } from './batcher.ts';
import { cancelLink, confirmLink, readLink, type LinkResult } from './links.ts';
import { situationOf, statusNow } from './situation.ts';
import { STATUSES } from './statuses.ts';
import type { TokenPurpose } from './tokens.ts';

const MAX_WAITING = 2000;

const REFUSAL_CODES = {
  expired: 'not_found',
  cancelled: 'cancelled',
  event_cancelled: 'cancelled',
  waiting: 'full',
  full: 'full',
  closed: 'closed',
} as const satisfies Record<string, FailureCode>;
type ConfirmationOutcome = 'confirmed' | 'already_confirmed' | keyof typeof REFUSAL_CODES;

function outcomeOf({ facts, changed }: LinkResult): ConfirmationOutcome {
  if (facts.event.cancelled_at) return 'event_cancelled';
  const status = statusNow(facts);
  if (status === 'confirmed') return changed ? 'confirmed' : 'already_confirmed';
  if (status === 'expired' || status === 'cancelled' || status === 'waiting') return status;
  return situationOf(facts, changed).reason === 'event_full' ? 'full' : 'closed';
}

function describe({ facts, changed }: LinkResult): CancellationAnswer {
  const { registration, event } = facts;
  const status = statusNow(facts);
  return {
    status: true,
    registration_status: status === 'unverified' || status === 'in_review' ? 'pending' : status,
    held_seat: registration.seated_at !== null,
    event_title: event.title,
    event_slug: event.slug,
    event_date: event.event_date.toISOString(),
    event_cancelled: event.cancelled_at !== null,
    situation: situationOf(facts, changed),
  };
}

function unknownLink(purpose: TokenPurpose): Failure {
  const message = purpose === 'confirm' ? messages.confirmation.expiredOrInvalid : messages.cancellation.invalid;
  return new Failure('not_found', message, { reason: 'link_unknown' });
}

type Turn = { act: () => Promise<LinkResult | undefined>; response: Response };

/** The calls behind the links in a registrant's mail. */
export function linkRoutes({ db, appSecret, registry }: Core): Router {
  const confirmations = new Counter({
    name: 'gardawan_confirmations_total',
    help: 'Uses of a genuine confirmation link, by outcome',
    labelNames: ['outcome'],
    registers: [registry],
  });
  for (const outcome of ['confirmed', 'already_confirmed', ...Object.keys(REFUSAL_CODES)])
    confirmations.inc({ outcome }, 0);

  // An event's links wait for its lock here, one behind another, and not each on a connection that other events need.
  const inTurn = createBatcher<Turn, LinkResult | undefined>({
    run: (_eventId, turns) => Promise.all(turns.map(({ act }) => act())),
    affectsAll: () => true,
    isAbandoned: ({ response }) => response.closed,
    maxBatch: 1,
    maxWaiting: MAX_WAITING,
  });

  async function use(
    request: Request<{ token: string }>,
    response: Response,
    purpose: TokenPurpose,
  ): Promise<LinkResult> {
    const id = await openLink(db, appSecret, purpose, request.params.token);
    const link =
      id && (await db.selectFrom('registrations').select(['id', 'event_id']).where('id', '=', id).executeTakeFirst());
    if (!link) throw unknownLink(purpose);
    // Bound, because its turn comes in the context of whichever request is ahead of it.
    const act = context.bind(context.active(), () => (purpose === 'confirm' ? confirmLink : cancelLink)(db, link));
    const result = await inTurn(link.event_id, { act, response });
    if (!result) throw unknownLink(purpose);
    return result;
  }

  return (
    Router()
      // Express would answer a scanner's HEAD with the GET handler, and so confirm.
      .head(ACTIONS.confirm.path, (_request, response) => {
        response.set('allow', 'GET').status(405).end();
      })
      .get(ACTIONS.confirm.path, async (request, response) => {
        const result = await use(request, response, 'confirm');
        const outcome = outcomeOf(result);
        const situation = situationOf(result.facts, result.changed);
        confirmations.inc({ outcome });
        if (outcome !== 'confirmed' && outcome !== 'already_confirmed') {
          throw new Failure(REFUSAL_CODES[outcome], situation.message, { reason: situation.reason, situation });
        }
        sendJson(response, 200, {
          status: true,
          message: situation.reason === 'confirmed' ? messages.confirmation.success : situation.message,
          event_title: situation.event.title,
          registration_id: result.facts.registration.id,
          situation,
        } satisfies ConfirmationAnswer);
      })
      .get(ACTIONS.cancellation.path, async (request, response) => {
        const id = await openLink(db, appSecret, 'cancel', request.params.token);
        const facts = id && (await readLink(db, id));
        if (!facts) throw unknownLink('cancel');
        sendJson(response, 200, describe({ facts, changed: false }));
      })
      .post(ACTIONS.cancel.path, async (request, response) => {
        const result = await use(request, response, 'cancel');
        const answer = describe(result);
        const { situation } = answer;
        if (!STATUSES[answer.registration_status].hasEnded && situation?.reason !== 'registered_again') {
          const reason = situation?.reason === 'event_over' ? 'event_over' : 'event_started';
          throw new Failure('closed', messages.cancellation.tooLate, { reason, situation });
        }
        sendJson(response, 200, answer);
      })
  );
}
