import express, { type Express, type Request, type RequestHandler, type Response } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import { WHOLE_PAGE_HEADER } from '#shared/contracts/request-marks.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import type { RoomName } from '../guard/admission.ts';
import { send } from '#server/platform/http/body.ts';
import { exchangeOf, splitUrl } from '../http/exchange.ts';
import { sendNotice } from '../http/notice.ts';
import type { WebParts } from '../parts.ts';
import { redirectAfter, submissionAt } from './after-post.ts';
import { campaignRedirect } from './campaign-redirect.ts';
import { submitForm } from './form-post.ts';
import { intendedAddress, pageAddress, type PageAddress } from './page-address.ts';
import type { PageCache } from './page-cache.ts';
import type { Render, RenderedPage } from './renderer.ts';
import { sendPage } from './send-page.ts';

/** Crawlers, link previews and text browsers: none of them runs the script that puts a streamed block in its place. */
const RUNS_NO_SCRIPT =
  /bot\b|crawl|spider|slurp|preview|externalhit|whatsapp|google-|validator|^(?:lynx|w3m|e?links)\b/i;
const ANY_PATH = /^\//;
/** A message of 5,000 characters takes up to 60 kB once it is percent-encoded. */
const POST_LIMIT = '80kb';
/** Each ticked box of an event's questions is one. */
const MAX_FIELDS = 700;

export type Pages = { render: Render; cache: PageCache | undefined };

function addressOf(request: Request): PageAddress {
  const { path, search } = splitUrl(request.url);
  const address = pageAddress(path, search);
  exchangeOf(request).route = address.label;
  return address;
}

const renderRoom = ({ route }: PageAddress): RoomName => (route?.holdsToken ? 'links' : 'renders');

export function addPageRoutes(app: Express, parts: WebParts, { render, cache }: Pages): void {
  const { guards, gateway } = parts;

  async function show(request: Request, response: Response): Promise<void> {
    const address = addressOf(request);
    const { path, search } = splitUrl(request.url);
    const intended = address.route ? undefined : intendedAddress(path, search);
    if (intended) return response.redirect(301, intended);
    const withCampaign = campaignRedirect(request, address);
    if (withCampaign) return response.set('cache-control', 'no-store').redirect(302, withCampaign);

    const order = {
      address,
      demand: { requestId: exchangeOf(request).id, seatsAfter: gateway.seatChanges.seatsAfter(request) },
      submission: submissionAt(address, request),
      mayStream:
        request.method === 'GET' &&
        address.query.sent === undefined &&
        request.headers[WHOLE_PAGE_HEADER] === undefined &&
        !RUNS_NO_SCRIPT.test(request.headers['user-agent'] ?? ''),
    };
    const admit = <T>(work: () => Promise<T>): Promise<T> => guards.admitRender(renderRoom(address), response, work);
    if (!cache || address.route?.holdsToken || address.query.sent) {
      try {
        return await sendPage(request, response, await admit(() => render(order)));
      } catch (error) {
        if (!(error instanceof Failure && order.submission)) throw error;
        // What was accepted must not look refused.
        return sendNotice(
          response,
          200,
          { ...parts.site, language: address.language },
          MESSAGES[address.language].page.received,
        );
      }
    }
    const page = cache.find(address, order.demand) ?? (await cache.fill({ ...order, admit }));
    return 'variant' in page ? send(request, response, page) : sendPage(request, response, page);
  }

  const checkPost: RequestHandler = (request, _response, next) => {
    const { route } = addressOf(request);
    if (!route) throw new Failure('not_found', 'There is no form at this address.');
    guards.refuseCrossSite(request, route.holdsToken);
    next();
  };

  async function post(request: Request, response: Response): Promise<void> {
    const address = addressOf(request);
    const submission = await submitForm(parts, request, response, address.language);
    // A link and a resend are harmless to repeat, and their page needs the answer, or the rest of the form.
    if (submission.outcome.ok && submission.intent !== 'resend' && address.route?.query?.includes('sent')) {
      return redirectAfter(submission, address, response, parts.site.publicUrl.startsWith('https:'));
    }
    const { outcome } = submission;
    // Not a redirect: `form-action` would stop that, at this host or at any that the meeting's address leads on to.
    if (outcome.ok && 'meeting_url' in outcome.answer && outcome.answer.meeting_url)
      response.setHeader('refresh', `0; url=${new URL(outcome.answer.meeting_url).href}`);
    const demand = { requestId: exchangeOf(request).id, seatsAfter: gateway.seatChanges.strictSeatsAfter(request) };
    const result = (): Promise<RenderedPage> => render({ address, demand, mayStream: false, submission });
    const page = await guards.admitRender(renderRoom(address), response, result).catch((error: unknown) => {
      // What was accepted must not be answered as refused.
      if (error instanceof Failure && submission.outcome.ok && !response.closed) return result();
      throw error;
    });
    await sendPage(request, response, page);
  }

  app.get(ANY_PATH, show);
  app.post(ANY_PATH, checkPost, express.urlencoded({ limit: POST_LIMIT, parameterLimit: MAX_FIELDS }), post);
}
