import { Router } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { auditSearch } from '#shared/contracts/admin.ts';
import type { Core } from '../core.ts';
import { publicJsonBody } from '../public-request.ts';
import { searchAudit } from './search.ts';

export function auditRoutes(core: Core): Router {
  return Router().post('/operator/audit/search', publicJsonBody(), async ({ body }, response) => {
    sendJson(response, 200, { status: true, ...(await searchAudit(core, parseInput(auditSearch, body ?? {}))) });
  });
}
