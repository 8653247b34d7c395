import { Router } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { erasureRequest } from '#shared/contracts/operator-records.ts';
import { correctionRequest } from '#shared/contracts/people.ts';
import type { Core } from '../core.ts';
import { publicJsonBody } from '../public-request.ts';
import { actorOf } from '../staff/actor.ts';
import { correctPerson } from './correct.ts';
import { erasePerson } from './erase.ts';
import { handOver } from './hand-over.ts';

export function personalDataRoutes(core: Core): Router {
  return Router()
    .post('/operator/erasures', publicJsonBody(), async (request, response) => {
      const { email, dry_run } = parseInput(erasureRequest, request.body);
      const erasure = await erasePerson(core, actorOf(request), email, dry_run);
      const counts = { registrations: erasure.registrations.length, leads: erasure.leads.length };
      if (erasure.erased) core.log.info(counts, 'Erased a person');
      sendJson(response, 200, { status: true, ...erasure });
    })
    .post('/operator/people/:id/hand-over', async (request, response) => {
      sendJson(response, 200, { status: true, data: await handOver(core, actorOf(request), request.params.id) });
    })
    .post('/operator/people/:id/correct', publicJsonBody(), async (request, response) => {
      const correction = parseInput(correctionRequest, request.body ?? {});
      const counts = await correctPerson(core.db, actorOf(request), String(request.params.id), correction);
      sendJson(response, 200, { status: true, ...counts });
    });
}
