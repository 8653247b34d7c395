import { Router } from 'express';
import { sendJson } from '#server/platform/http/failure.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import type { Core } from '../core.ts';
import { actorOf } from '../staff/actor.ts';
import { eventResults } from './event-results.ts';
import { overview } from './overview.ts';

export function resultRoutes(core: Core): Router {
  return Router()
    .get('/operator/overview', async (request, response) => {
      sendJson(response, 200, { status: true, ...(await overview(core.db, actorOf(request))) });
    })
    .get('/operator/events/:slug/results', async ({ params }, response) => {
      sendJson(response, 200, { status: true, ...(await eventResults(core, cleanLine(params.slug))) });
    });
}
