import type { ErrorRequestHandler, Request, Response } from 'express';
import { asFailure, Failure, sendFailure } from '#server/platform/http/failure.ts';
import { FAILURE_STATUS } from '#shared/contracts/failure.ts';
import { escapeXml } from './http/xml.ts';
import type { WebParts } from './parts.ts';
import { exchangeOf } from './http/exchange.ts';

/** For when rendering the site's own page is what cannot be afforded, or was never asked for properly. */
function sendNotice(request: Request, response: Response, failure: Failure, brandName: string): void {
  const status = FAILURE_STATUS[failure.code];
  if (status === 429 || status === 503) response.setHeader('retry-after', failure.details.retryAfterSeconds ?? 1);
  const advice =
    request.method === 'POST' ? '<p>Go back to return to the form; what you typed is still there.</p>' : '';
  response.status(status).set('cache-control', 'no-store').type('html').send(`<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeXml(brandName)}</title>
<style>body{font:1.125rem/1.6 system-ui,sans-serif;max-width:36rem;margin:20vh auto;padding:0 1.5rem;color:#0b1526}a{color:#0f766e}</style>
</head><body><main><h1>${escapeXml(brandName)}</h1><p>${escapeXml(failure.message)}</p>${advice}<p><a href="/">Back to Home</a></p></main></body></html>`);
}

export function errorAnswer({ log, site }: WebParts): ErrorRequestHandler {
  return (error: unknown, request, response, _next) => {
    const known = asFailure(error);
    if (!known) log.error({ err: error, request_id: exchangeOf(request).id }, 'A request failed');
    if (response.headersSent) return void response.destroy();
    const failure = known ?? new Failure('internal', 'Something went wrong on our side.');
    if (/^\/(?:api|media)\/|\.json$/.test(request.path)) sendFailure(response, failure);
    else sendNotice(request, response, failure, site.brandName);
  };
}
