import express, { Router, type Request, type RequestHandler } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { invitationsRequest, reviewRequest } from '#shared/contracts/admission.ts';
import * as contract from '#shared/contracts/guests.ts';
import { releaseRequest } from '#shared/contracts/operator-records.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import type { Core } from '../core.ts';
import { eventIdOf } from '../events/queries.ts';
import { publicJsonBody } from '../public-request.ts';
import { releaseUnconfirmed } from '../registrations/release.ts';
import { actorOf, type Actor } from '../staff/actor.ts';
import { addGuest, confirmGuest, removeGuest, resendToGuest } from './change-guests.ts';
import { correctGuest } from './correct.ts';
import { importHandler } from './import/handler.ts';
import { inviteGuests } from './invite.ts';
import { reviewGuests } from './review.ts';
import { correctAddress, transferSeat } from './new-address.ts';
import { searchGuests } from './search.ts';
import { readGuest } from './timeline.ts';

type Work<Subject> = (actor: Actor, subject: Subject, body: unknown) => Promise<object>;

function answering<Subject>(find: (request: Request) => Promise<Subject> | Subject) {
  return (work: Work<Subject>): RequestHandler[] => [
    publicJsonBody(),
    async (request, response) => {
      const answer = await work(actorOf(request), await find(request), request.body ?? {});
      sendJson(response, 200, { status: true, ...answer });
    },
  ];
}

export function guestRoutes(core: Core): Router {
  const { db, log } = core;
  const eventOf = ({ params }: Request): Promise<number> => eventIdOf(db, cleanLine(String(params.slug)).toLowerCase());
  const ofEvent = answering(eventOf);
  const ofGuest = answering(({ params }) => String(params.id));

  const release: Work<number> = async (actor, eventId, body) => {
    const done = await releaseUnconfirmed(db, actor, eventId, parseInput(releaseRequest, body));
    const { pending, waiting, unverified } = done;
    if (done.released) log.info({ event: eventId, pending, waiting, unverified }, 'Released registrations');
    return done;
  };

  return Router()
    .post('/operator/events/:slug/release', ofEvent(release))
    .post(
      '/operator/events/:slug/review',
      ofEvent((actor, eventId, body) => reviewGuests(db, actor, eventId, parseInput(reviewRequest, body))),
    )
    .post(
      '/operator/events/:slug/invitations',
      express.json({ limit: '1mb', type: () => true }),
      ofEvent((actor, eventId, body) => inviteGuests(core, actor, eventId, parseInput(invitationsRequest, body))),
    )
    .post('/operator/events/:slug/guests/import', importHandler(core, eventOf))
    .post(
      '/operator/events/:slug/guests/search',
      ofEvent((_actor, eventId, body) => searchGuests(db, eventId, parseInput(contract.guestSearchRequest, body))),
    )
    .post(
      '/operator/events/:slug/guests',
      ofEvent((actor, eventId, body) => addGuest(db, actor, eventId, parseInput(contract.addGuestRequest, body))),
    )
    .get(
      '/operator/guests/:id',
      ofGuest((_actor, id) => readGuest(db, id)),
    )
    .post(
      '/operator/guests/:id/details',
      ofGuest((actor, id, body) => correctGuest(db, actor, id, parseInput(contract.guestCorrection, body))),
    )
    .post(
      '/operator/guests/:id/address',
      ofGuest((actor, id, body) => correctAddress(db, actor, id, parseInput(contract.addressRequest, body))),
    )
    .post(
      '/operator/guests/:id/transfer',
      ofGuest((actor, id, body) => transferSeat(db, actor, id, parseInput(contract.transferRequest, body))),
    )
    .post(
      '/operator/guests/:id/confirm',
      ofGuest((actor, id, body) => confirmGuest(db, actor, id, parseInput(contract.seatingRequest, body))),
    )
    .post(
      '/operator/guests/:id/remove',
      ofGuest((actor, id, body) => removeGuest(db, actor, id, parseInput(contract.removalRequest, body).mail)),
    )
    .post(
      '/operator/guests/:id/resend',
      ofGuest((actor, id) => resendToGuest(db, actor, id)),
    );
}
