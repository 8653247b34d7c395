import type { ErrorRequestHandler, Request, Response } from 'express';
import { answerOf, asFailure, Failure, sendFailure } from '#server/platform/http/failure.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import { splitLanguage } from '#shared/language.ts';
import { sendNotice } from './http/notice.ts';
import { ownRefusalIn } from './http/own-refusal.ts';
import type { WebParts } from './parts.ts';
import { exchangeOf } from './http/exchange.ts';

function refusePage(request: Request, response: Response, failure: Failure, brandName: string): void {
  const { status, retryAfter } = answerOf(failure);
  if (retryAfter !== undefined) response.setHeader('retry-after', retryAfter);
  const { language } = splitLanguage(request.path);
  const advice = request.method === 'POST' ? [MESSAGES[language].refusals.goBack] : [];
  sendNotice(response, status, { brandName, language }, ownRefusalIn(language, failure).message, ...advice);
}

export function errorAnswer({ log, site }: WebParts): ErrorRequestHandler {
  return (error: unknown, request, response, _next) => {
    const known = asFailure(error);
    if (!known) log.error({ err: error, request_id: exchangeOf(request).id }, 'A request failed');
    if (response.headersSent) return void response.destroy();
    const failure = known ?? new Failure('internal', 'Something went wrong on our side.');
    if (/^\/(?:api|media)\/|\.json$/.test(request.path)) sendFailure(response, failure);
    else refusePage(request, response, failure, site.brandName);
  };
}
