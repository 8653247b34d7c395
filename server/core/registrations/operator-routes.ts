import { Router } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { releaseRequest } from '#shared/contracts/operator-records.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import type { Core } from '../core.ts';
import { eventIdOf } from '../events/queries.ts';
import { publicJsonBody } from '../public-request.ts';
import { releaseUnconfirmed } from './release.ts';

export function guestRoutes({ db, log }: Core): Router {
  return Router().post('/operator/events/:slug/release', publicJsonBody(), async ({ params, body }, response) => {
    const request = parseInput(releaseRequest, body);
    const eventId = await eventIdOf(db, cleanLine(String(params.slug)).toLowerCase());
    const release = await releaseUnconfirmed(db, eventId, request);
    const { pending, waiting, unverified } = release;
    if (release.released) log.info({ event: eventId, pending, waiting, unverified }, 'Released registrations');
    sendJson(response, 200, { status: true, ...release });
  });
}
