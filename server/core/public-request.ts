import express, { type RequestHandler } from 'express';
import { badJson, bodyTooLarge } from '#server/platform/http/failure.ts';
import type { Headed } from '#server/platform/http/observe.ts';
import { ATTRIBUTION_HEADER, readAttribution, type Attribution } from '#shared/contracts/attribution.ts';

const BODY_LIMIT = 32 * 1024;

/** Any content type is read as JSON, so that a caller who left it out is still told what is wrong with the fields. */
export function publicJsonBody(): RequestHandler {
  return express.json({ limit: BODY_LIMIT, type: () => true });
}

/** The same for a body that came inside another. */
export function readPublicJson(text: string): unknown {
  if (Buffer.byteLength(text) > BODY_LIMIT) throw bodyTooLarge();
  try {
    return JSON.parse(text);
  } catch {
    throw badJson();
  }
}

export function attributionOf({ headers }: Headed): Attribution {
  const header = headers[ATTRIBUTION_HEADER];
  return typeof header === 'string' ? readAttribution(header) : {};
}
