import express, { Router, type Request } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import {
  cancelEventRequest,
  CONTENT_LIMITS,
  publishArticlesRequest,
  publishEventsRequest,
} from '#shared/contracts/operator-content.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import type { Core } from '../core.ts';
import { uploadImage } from '../media/upload.ts';
import { removeSamples } from '../samples/remove-samples.ts';
import { listArticles, publishArticles, unpublishArticle } from './manage-articles.ts';
import { cancelPublishedEvent, listEvents, publishEvents, unpublishEvent } from './manage-events.ts';

const slugIn = (request: Request<{ slug: string }>): string => cleanLine(request.params.slug).toLowerCase();

/** The operator's token is checked before these are reached. */
export function contentOperatorRoutes(core: Core): Router {
  const router = Router();
  // Whatever the content type: a dry_run that went unread would be a real run.
  const json = express.json({ limit: CONTENT_LIMITS.batchBytes, type: () => true });

  router.get('/operator/site', (_request, response) => {
    sendJson(response, 200, { status: true, public_url: core.site.publicUrl, time_zone: core.site.timeZone });
  });

  router.post('/operator/media', uploadImage(core));

  router.get('/operator/events', async (_request, response) => {
    sendJson(response, 200, { status: true, data: await listEvents(core) });
  });

  router.post('/operator/events', json, async (request, response) => {
    const { events, dry_run } = parseInput(publishEventsRequest, request.body);
    sendJson(response, 200, { status: true, data: await publishEvents(core, events, dry_run) });
  });

  router.post('/operator/events/:slug/cancel', json, async (request, response) => {
    const { dry_run } = parseInput(cancelEventRequest, request.body ?? {});
    sendJson(response, 200, { status: true, ...(await cancelPublishedEvent(core, slugIn(request), dry_run)) });
  });

  router.delete('/operator/events/:slug', async (request, response) => {
    sendJson(response, 200, { status: true, registrations_kept: await unpublishEvent(core, slugIn(request)) });
  });

  router.get('/operator/news', async (_request, response) => {
    sendJson(response, 200, { status: true, data: await listArticles(core) });
  });

  router.post('/operator/news', json, async (request, response) => {
    const { articles, dry_run } = parseInput(publishArticlesRequest, request.body);
    sendJson(response, 200, { status: true, data: await publishArticles(core, articles, dry_run) });
  });

  router.delete('/operator/news/:slug', async (request, response) => {
    await unpublishArticle(core, slugIn(request));
    sendJson(response, 200, { status: true });
  });

  router.delete('/operator/samples', async (_request, response) => {
    sendJson(response, 200, { status: true, ...(await removeSamples(core)) });
  });

  return router;
}
