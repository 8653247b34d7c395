// RFC 8058: a mail program opts its reader out by posting a form to the address of the opt-out page.
import express, { type Express, type Request } from 'express';
import { Failure, sendJson } from '#server/platform/http/failure.ts';
import { INTENT_FIELD } from '#shared/contracts/request-marks.ts';
import { LANGUAGES, pathIn } from '#shared/language.ts';
import type { WebParts } from '../parts.ts';
import { perform } from './perform.ts';

const limit = '8kb';
const MULTIPART_FIELD = /\bname="?List-Unsubscribe"?\r?\n(?:[^\r\n]+\r?\n)*\r?\nOne-Click\s/i;

function isOneClick(body: unknown): boolean {
  if (typeof body === 'string') return MULTIPART_FIELD.test(body);
  return fieldOf(body, 'List-Unsubscribe')?.trim().toLowerCase() === 'one-click';
}

function fieldOf(body: unknown, name: string): string | undefined {
  const value: unknown = typeof body === 'object' && body !== null ? Reflect.get(body, name) : undefined;
  return typeof value === 'string' ? value : undefined;
}

/** It comes from another site by design, so the token alone vouches for it. The answer is never a redirect. */
export function addOneClickRoute(app: Express, parts: WebParts): void {
  const forms = [express.urlencoded({ limit }), express.text({ limit, type: 'multipart/form-data' })];
  app.post(
    LANGUAGES.map((language) => pathIn(language, '/opt-out/:token')),
    forms,
    async (request: Request, response: express.Response, next: () => void) => {
      if (fieldOf(request.body, INTENT_FIELD) !== undefined) return next();
      if (!isOneClick(request.body)) throw new Failure('invalid', 'Post a form with List-Unsubscribe=One-Click.');
      response.setHeader('cache-control', 'no-store');
      await perform(parts, 'opt_out', response, { target: request.params.token, input: {}, headers: {} });
      sendJson(response, 200, { status: true });
    },
  );
}
