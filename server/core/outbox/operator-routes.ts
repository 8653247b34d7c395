import { Router } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { testMailParams, testMailRequest } from '#shared/contracts/admin.ts';
import { deliveriesQuery, retryRequest } from '#shared/contracts/operator-records.ts';
import type { Core } from '../core.ts';
import { publicJsonBody } from '../public-request.ts';
import { actorOf } from '../staff/actor.ts';
import { readTestMail, requestTestMail } from './test-mails.ts';
import { listTroubled, retryTroubled } from './troubled.ts';

export function deliveryRoutes({ db }: Core): Router {
  return Router()
    .get('/operator/deliveries', async ({ query }, response) => {
      sendJson(response, 200, { status: true, ...(await listTroubled(db, parseInput(deliveriesQuery, query))) });
    })
    .post('/operator/deliveries/retry', publicJsonBody(), async (request, response) => {
      const retried = await retryTroubled(db, actorOf(request), parseInput(retryRequest, request.body));
      sendJson(response, 200, { status: true, retried });
    })
    .post('/operator/test-mails', publicJsonBody(), async (request, response) => {
      const { email } = parseInput(testMailRequest, request.body);
      sendJson(response, 200, { status: true, id: await requestTestMail(db, actorOf(request), email) });
    })
    .get('/operator/test-mails/:id', async ({ params }, response) => {
      sendJson(response, 200, { status: true, report: await readTestMail(db, parseInput(testMailParams, params).id) });
    });
}
