import { Router } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { leadsQuery, registrationsQuery } from '#shared/contracts/operator-records.ts';
import type { Core } from '../core.ts';
import { leadPage, registrationPage } from './read-pages.ts';

export function exportRoutes({ db }: Core): Router {
  return Router()
    .get('/operator/registrations', async ({ query }, response) => {
      sendJson(response, 200, { status: true, ...(await registrationPage(db, parseInput(registrationsQuery, query))) });
    })
    .get('/operator/leads', async ({ query }, response) => {
      sendJson(response, 200, { status: true, ...(await leadPage(db, parseInput(leadsQuery, query))) });
    });
}
