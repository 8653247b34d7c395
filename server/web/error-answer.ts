import type { IncomingMessage, ServerResponse } from 'node:http';
import { answerOf, asFailure, Failure, sendFailure } from '#server/platform/http/failure.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import { splitLanguage } from '#shared/language.ts';
import { sendNotice } from './http/notice.ts';
import { ownRefusalIn } from './http/own-refusal.ts';
import type { WebParts } from './parts.ts';
import { exchangeOf, splitUrl } from './http/exchange.ts';

const pathOf = ({ url = '' }: IncomingMessage): string => splitUrl(url).path;

function refusePage(request: IncomingMessage, response: ServerResponse, failure: Failure, brandName: string): void {
  const { status, retryAfter } = answerOf(failure);
  if (retryAfter !== undefined) response.setHeader('retry-after', retryAfter);
  const { language } = splitLanguage(pathOf(request));
  const advice = request.method === 'POST' ? [MESSAGES[language].refusals.goBack] : [];
  sendNotice(response, status, { brandName, language }, ownRefusalIn(language, failure).message, ...advice);
}

export function errorAnswer({
  log,
  site,
}: WebParts): (error: unknown, request: IncomingMessage, response: ServerResponse) => void {
  return (error, request, response) => {
    const known = asFailure(error);
    if (!known) log.error({ err: error, request_id: exchangeOf(request).id }, 'A request failed');
    if (response.headersSent) return void response.destroy();
    const failure = known ?? new Failure('internal', 'Something went wrong on our side.');
    if (/^\/(?:api|media)\/|\.json$/.test(pathOf(request))) sendFailure(response, failure);
    else refusePage(request, response, failure, site.brandName);
  };
}
