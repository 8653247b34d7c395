import { Router } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { deliveriesQuery, retryRequest } from '#shared/contracts/operator-records.ts';
import type { Core } from '../core.ts';
import { publicJsonBody } from '../public-request.ts';
import { listTroubled, retryTroubled } from './troubled.ts';

export function deliveryRoutes({ db }: Core): Router {
  return Router()
    .get('/operator/deliveries', async ({ query }, response) => {
      sendJson(response, 200, { status: true, ...(await listTroubled(db, parseInput(deliveriesQuery, query))) });
    })
    .post('/operator/deliveries/retry', publicJsonBody(), async ({ body }, response) => {
      sendJson(response, 200, { status: true, retried: await retryTroubled(db, parseInput(retryRequest, body)) });
    });
}
