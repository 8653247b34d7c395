import express, { type Express, type Request, type RequestHandler, type Response } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import type { Submissions } from '../api/submissions.ts';
import { campaignRedirect } from '../beacons/campaign-redirect.ts';
import { BODY_LIMIT } from '../guard/guards.ts';
import { send } from '../http/body.ts';
import { exchangeOf, splitUrl } from '../http/exchange.ts';
import type { WebParts } from '../parts.ts';
import { submitForm } from './form-post.ts';
import { pageAddress, withoutTrailingSlash, type PageAddress } from './page-address.ts';
import type { PageCache } from './page-cache.ts';
import type { Render } from './renderer.ts';
import { sendPage } from './send-page.ts';

/** Crawlers, link previews and text browsers: none of them runs the script that puts a streamed block in its place. */
const RUNS_NO_SCRIPT =
  /bot\b|crawl|spider|slurp|preview|externalhit|whatsapp|google-|validator|^(?:lynx|w3m|e?links)\b/i;
const ANY_PATH = /^\//;

export type Pages = { render: Render; cache: PageCache | undefined };

function addressOf(request: Request): PageAddress {
  const { path, search } = splitUrl(request.url);
  const address = pageAddress(path, search);
  exchangeOf(request).route = address.label;
  return address;
}

export function addPageRoutes(app: Express, parts: WebParts, { render, cache }: Pages, submissions: Submissions): void {
  const { guards, gateway } = parts;
  const { admission } = guards;

  async function show(request: Request, response: Response): Promise<void> {
    const address = addressOf(request);
    const { path, search } = splitUrl(request.url);
    const intended = address.route ? undefined : withoutTrailingSlash(path);
    if (intended) return response.redirect(301, intended + search);
    const withCampaign = campaignRedirect(request, address);
    if (withCampaign) return response.set('cache-control', 'no-store').redirect(302, withCampaign);

    const order = {
      address,
      demand: { requestId: exchangeOf(request).id, seatsAfter: gateway.seatChanges.seatsAfter(request) },
      mayStream: request.method === 'GET' && !RUNS_NO_SCRIPT.test(request.headers['user-agent'] ?? ''),
    };
    if (!cache || address.route?.holdsToken) {
      admission.admit(response);
      return sendPage(request, response, await render(order));
    }
    const page =
      cache.find(address, order.demand) ??
      (await cache.fill({ ...order, admit: () => admission.admit(response), hasRoom: admission.hasRoom }));
    return 'variant' in page ? send(request, response, page) : sendPage(request, response, page);
  }

  const checkPost: RequestHandler = (request, _response, next) => {
    const { route, wantsData } = addressOf(request);
    if (!route || wantsData) throw new Failure('not_found', 'There is no form at this address.');
    guards.refuseCrossSite(request, route.holdsToken);
    next();
  };

  async function post(request: Request, response: Response): Promise<void> {
    admission.admit(response);
    const submission = await submitForm(request, response, submissions);
    const posted = { submission, status: submission.outcome.ok ? 200 : submission.outcome.httpStatus };
    const demand = { requestId: exchangeOf(request).id, seatsAfter: gateway.seatChanges.strictSeatsAfter(request) };
    await sendPage(request, response, await render({ address: addressOf(request), demand, mayStream: false, posted }));
  }

  app.get(ANY_PATH, show);
  app.post(ANY_PATH, checkPost, express.urlencoded({ limit: BODY_LIMIT, parameterLimit: 50 }), post);
}
