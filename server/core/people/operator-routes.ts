import { Router } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { companyQuery, peopleSearchRequest } from '#shared/contracts/people.ts';
import type { Core } from '../core.ts';
import { publicJsonBody } from '../public-request.ts';
import { readCompany } from './companies.ts';
import { readPerson, searchPeople } from './read-people.ts';

export function peopleRoutes({ db }: Core): Router {
  return Router()
    .post('/operator/people/search', publicJsonBody(), async (request, response) => {
      const { search } = parseInput(peopleSearchRequest, request.body ?? {});
      sendJson(response, 200, { status: true, ...(await searchPeople(db, search)) });
    })
    .get('/operator/people/:id', async ({ params }, response) => {
      sendJson(response, 200, { status: true, ...(await readPerson(db, params.id)) });
    })
    .get('/operator/companies/:domain', async ({ params, query }, response) => {
      const { page } = parseInput(companyQuery, query);
      sendJson(response, 200, { status: true, ...(await readCompany(db, params.domain, page)) });
    });
}
