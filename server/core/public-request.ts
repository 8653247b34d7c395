import type { IncomingMessage } from 'node:http';
import express, { type RequestHandler } from 'express';
import { ATTRIBUTION_HEADER, readAttribution, type Attribution } from '#shared/contracts/attribution.ts';

/** Any content type is read as JSON, so that a caller who left it out is still told what is wrong with the fields. */
export function publicJsonBody(): RequestHandler {
  return express.json({ limit: '32kb', type: () => true });
}

export function attributionOf(request: IncomingMessage): Attribution {
  const header = request.headers[ATTRIBUTION_HEADER];
  return typeof header === 'string' ? readAttribution(header) : {};
}
