import { createHash, timingSafeEqual } from 'node:crypto';
import type { RequestHandler } from 'express';
import { Failure } from '#server/platform/http/failure.ts';

// Hashed first, because the comparison needs equal lengths.
function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

export function requireToken(settingName: string, token: string | undefined): RequestHandler {
  const expected = token === undefined ? undefined : digest(`Bearer ${token}`);
  return (request, _response, next) => {
    if (expected && timingSafeEqual(expected, digest(request.headers.authorization ?? ''))) return next();
    throw new Failure('unauthorized', `Send core's ${settingName} as a bearer token`);
  };
}
