import { Router } from 'express';
import { Counter } from 'prom-client';
import { Failure, sendJson } from '#server/platform/http/failure.ts';
import { ACTIONS } from '#shared/actions.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import type { CancellationAnswer, ConfirmationAnswer } from '#shared/contracts/answers.ts';
import type { FailureCode } from '#shared/contracts/failure.ts';
import type { Core } from '../core.ts';
import { situationWithOwnPage } from '../own-page/describe.ts';
import { publicJsonBody } from '../public-request.ts';
import type { LinkDesk } from './link-desk.ts';
import { cancelLink, confirmLink, type LinkResult } from './links.ts';
import { situationOf, statusNow } from './situation.ts';
import { STATUSES } from './statuses.ts';

const REFUSAL_CODES = {
  expired: 'not_found',
  cancelled: 'cancelled',
  event_cancelled: 'cancelled',
  waiting: 'full',
  in_review: 'conflict',
  full: 'full',
  closed: 'closed',
} as const satisfies Record<string, FailureCode>;
type ConfirmationOutcome = 'confirmed' | 'already_confirmed' | keyof typeof REFUSAL_CODES;

function outcomeOf({ facts, changed }: LinkResult): ConfirmationOutcome {
  if (facts.event.cancelled_at) return 'event_cancelled';
  const status = statusNow(facts);
  if (status === 'confirmed') return changed ? 'confirmed' : 'already_confirmed';
  if (status === 'expired' || status === 'cancelled' || status === 'waiting' || status === 'in_review') return status;
  return situationOf(facts, changed).reason === 'event_full' ? 'full' : 'closed';
}

function describe(core: Core, { facts, changed }: LinkResult): CancellationAnswer {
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
    situation: situationWithOwnPage(core, { facts, changed }),
  };
}

/** The calls behind the links in a registrant's mail. */
export function linkRoutes(core: Core, links: LinkDesk): Router {
  const { db, registry } = core;
  const confirmations = new Counter({
    name: 'gardawan_confirmations_total',
    help: 'Uses of a genuine confirmation link, by outcome',
    labelNames: ['outcome'],
    registers: [registry],
  });
  for (const outcome of ['confirmed', 'already_confirmed', ...Object.keys(REFUSAL_CODES)])
    confirmations.inc({ outcome }, 0);

  return (
    Router()
      // Express would answer a scanner's HEAD with the GET handler, and so confirm.
      .head(ACTIONS.confirm.path, (_request, response) => {
        response.set('allow', 'GET').status(405).end();
      })
      .get(ACTIONS.confirm.path, async (request, response) => {
        const result = await links.use(request, response, 'confirm', (link) => confirmLink(db, link));
        const outcome = outcomeOf(result);
        const situation = situationWithOwnPage(core, result);
        confirmations.inc({ outcome });
        if (outcome !== 'confirmed' && outcome !== 'already_confirmed') {
          throw new Failure(REFUSAL_CODES[outcome], situation.message, { reason: situation.reason, situation });
        }
        sendJson(response, 200, {
          status: true,
          message:
            situation.reason === 'confirmed' ? MESSAGES[result.facts.language].confirmation.success : situation.message,
          event_title: situation.event.title,
          registration_id: result.facts.registration.id,
          situation,
        } satisfies ConfirmationAnswer);
      })
      .get(ACTIONS.cancellation.path, async (request, response) => {
        sendJson(response, 200, describe(core, { facts: await links.read(request, 'cancel'), changed: false }));
      })
      .post(ACTIONS.cancel.path, publicJsonBody(), async (request, response) => {
        const result = await links.use(request, response, 'cancel', (link) => cancelLink(db, link));
        const answer = describe(core, result);
        const { situation } = answer;
        if (!STATUSES[answer.registration_status].hasEnded && situation?.reason !== 'registered_again') {
          const reason = situation?.reason === 'event_over' ? 'event_over' : 'event_started';
          throw new Failure('closed', MESSAGES[result.facts.language].cancellation.tooLate, { reason, situation });
        }
        sendJson(response, 200, answer);
      })
  );
}
