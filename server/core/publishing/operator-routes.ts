import express, { Router, type Request } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import {
  cancelEventRequest,
  CONTENT_LIMITS,
  listQuery,
  publishArticlesRequest,
  publishEventsRequest,
} from '#shared/contracts/operator-content.ts';
import {
  knownFilesRequest,
  pageKind,
  readTextRequest,
  sourceQuery,
  translationQuery,
} from '#shared/contracts/source.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { createCompiler } from '../content/text/compiler.ts';
import { describeText } from '../content/text/fill-in.ts';
import type { Core } from '../core.ts';
import { uploadImage } from '../media/upload.ts';
import { removeSamples } from '../samples/remove-samples.ts';
import { actorOf } from '../staff/actor.ts';
import { readTranslationSource, removeTranslation } from '../translations/stored.ts';
import { discardDraft, listArticleDrafts, listEventDrafts } from './drafts.ts';
import { listArticles, publishArticles, unpublishArticle } from './manage-articles.ts';
import { listEvents } from './list-events.ts';
import { cancelPublishedEvent, publishEvents, unpublishEvent } from './manage-events.ts';
import { listRevisions, readSource } from './read-source.ts';
import { knownFiles } from './stored-files.ts';

export const slugIn = (request: Request<{ slug: string }>): string => cleanLine(request.params.slug).toLowerCase();

export const asksForTranslation = (request: Pick<Request, 'query'>): boolean =>
  parseInput(translationQuery, request.query).translation ?? false;

/** The operator's token is checked before these are reached. */
export function contentOperatorRoutes(core: Core): Router {
  const router = Router();
  const publisher = { ...core, compile: createCompiler(core.site.publicUrl) };
  // Whatever the content type: a dry_run that went unread would be a real run.
  const json = express.json({ limit: CONTENT_LIMITS.batchBytes, type: () => true });

  router.get('/operator/site', (_request, response) => {
    sendJson(response, 200, { status: true, public_url: core.site.publicUrl, time_zone: core.site.timeZone });
  });

  router.post('/operator/media', uploadImage(core));

  for (const kind of pageKind.options) {
    router.delete(`/operator/${kind}/:slug`, async (request, response, next) => {
      if (!asksForTranslation(request)) return next();
      await removeTranslation(core.db, actorOf(request), kind, slugIn(request));
      sendJson(response, 200, { status: true });
    });
  }

  router.get('/operator/events', async (request, response) => {
    const [{ status }, events] = [parseInput(listQuery, request.query), await listEvents(core)];
    sendJson(response, 200, {
      status: true,
      data: status
        ? [...events, ...(await listEventDrafts(core))]
        : events.filter(({ state }) => state !== 'scheduled'),
    });
  });

  router.post('/operator/events', json, async (request, response) => {
    const { events: pages, translations, ...run } = parseInput(publishEventsRequest, request.body);
    sendJson(response, 200, {
      status: true,
      ...(await publishEvents(publisher, { pages, translations }, run, actorOf(request))),
    });
  });

  router.post('/operator/events/:slug/cancel', json, async (request, response) => {
    const run = parseInput(cancelEventRequest, request.body ?? {});
    sendJson(response, 200, {
      status: true,
      ...(await cancelPublishedEvent(core, actorOf(request), slugIn(request), run)),
    });
  });

  router.delete('/operator/events/:slug', async (request, response) => {
    sendJson(response, 200, {
      status: true,
      registrations_kept: await unpublishEvent(core, actorOf(request), slugIn(request)),
    });
  });

  router.get('/operator/news', async (request, response) => {
    const drafts = parseInput(listQuery, request.query).status ? await listArticleDrafts(core) : [];
    sendJson(response, 200, { status: true, data: [...drafts, ...(await listArticles(core))] });
  });

  router.post('/operator/news', json, async (request, response) => {
    const { articles: pages, translations, ...run } = parseInput(publishArticlesRequest, request.body);
    sendJson(response, 200, {
      status: true,
      ...(await publishArticles(publisher, { pages, translations }, run, actorOf(request))),
    });
  });

  router.delete('/operator/news/:slug', async (request, response) => {
    await unpublishArticle(core, actorOf(request), slugIn(request));
    sendJson(response, 200, { status: true });
  });

  router.post('/operator/texts/read', json, async (request, response) => {
    const compiled = await publisher.compile(parseInput(readTextRequest, request.body));
    sendJson(response, 200, { status: true, ...describeText(compiled), notes: compiled.notes });
  });

  router.post('/operator/files/known', json, async (request, response) => {
    const { files } = parseInput(knownFilesRequest, request.body);
    sendJson(response, 200, { status: true, stored_as: await knownFiles(core.db, files) });
  });

  for (const kind of pageKind.options) {
    router.get(`/operator/${kind}/:slug/source`, async (request, response) => {
      const [slug, asked] = [slugIn(request), parseInput(sourceQuery, request.query)];
      const stored = await (asked.translation
        ? readTranslationSource(core.db, kind, slug, asked.version)
        : readSource(core.db, kind, slug, asked));
      sendJson(response, 200, { status: true, ...stored });
    });

    router.get(`/operator/${kind}/:slug/revisions`, async (request, response) => {
      sendJson(response, 200, {
        status: true,
        data: await listRevisions(core.db, kind, slugIn(request), asksForTranslation(request)),
      });
    });

    router.delete(`/operator/${kind}/:slug/draft`, async (request, response) => {
      await discardDraft(core.db, actorOf(request), kind, slugIn(request), asksForTranslation(request));
      sendJson(response, 200, { status: true });
    });
  }

  router.delete('/operator/samples', async (request, response) => {
    sendJson(response, 200, { status: true, ...(await removeSamples(core, actorOf(request))) });
  });

  return router;
}
