import { Router } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { erasureRequest } from '#shared/contracts/operator-records.ts';
import type { Core } from '../core.ts';
import { publicJsonBody } from '../public-request.ts';
import { erasePerson } from './erase.ts';

export function erasureRoutes(core: Core): Router {
  return Router().post('/operator/erasures', publicJsonBody(), async (request, response) => {
    const { email, dry_run } = parseInput(erasureRequest, request.body);
    const erasure = await erasePerson(core, email, dry_run);
    const counts = { registrations: erasure.registrations.length, leads: erasure.leads.length };
    if (erasure.erased) core.log.info(counts, 'Erased a person');
    sendJson(response, 200, { status: true, ...erasure });
  });
}
