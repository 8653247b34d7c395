import express, { Router, type Request, type RequestHandler } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { testMailParams } from '#shared/contracts/admin.ts';
import * as contract from '#shared/contracts/guest-messages.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { createCompiler } from '../content/text/compiler.ts';
import type { Core } from '../core.ts';
import type { EventRow } from '../db/schema.ts';
import { eventIdOf } from '../events/queries.ts';
import { readTestMail } from '../outbox/test-mails.ts';
import { actorOf } from '../staff/actor.ts';
import { deleteMessage, saveDraft, sendMessage, stopMessage } from './change-messages.ts';
import { previewMessage, testMessage } from './compose.ts';
import { listMessages, readMessage } from './read-messages.ts';

function answering(work: (request: Request) => Promise<object>): RequestHandler[] {
  return [
    express.json({ limit: '256kb', type: () => true }),
    async (request, response) => sendJson(response, 200, { status: true, ...(await work(request)) }),
  ];
}

export function messageRoutes(core: Core): Router {
  const { db } = core;
  const writer = { ...core, compile: createCompiler(core.site.publicUrl) };

  const ofEvent = (work: (event: EventRow, body: unknown, request: Request) => Promise<object>): RequestHandler[] =>
    answering(async (request) => {
      const id = await eventIdOf(db, cleanLine(String(request.params.slug)).toLowerCase());
      const event = await db.selectFrom('events').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
      return work(event, request.body ?? {}, request);
    });
  const shown = async (id: string): Promise<object> => ({ data: await readMessage(db, id) });

  return Router()
    .get(
      '/operator/events/:slug/messages',
      ofEvent(async ({ id }) => ({ data: await listMessages(db, id) })),
    )
    .post(
      '/operator/events/:slug/messages',
      ofEvent(async (event, body, request) => {
        const asked = parseInput(contract.sendMessageRequest, body);
        const { id, repeated } = await sendMessage(writer, actorOf(request), event, asked);
        return { ...(await shown(id)), repeated };
      }),
    )
    .post(
      '/operator/events/:slug/messages/draft',
      ofEvent(async (event, body) => {
        const draft = parseInput(contract.messageDraftRequest, body);
        await saveDraft(db, event, draft);
        return shown(draft.id);
      }),
    )
    .post(
      '/operator/events/:slug/messages/preview',
      ofEvent((event, body) => previewMessage(writer, event, parseInput(contract.messagePreviewRequest, body))),
    )
    .post(
      '/operator/events/:slug/messages/test',
      ofEvent(async (event, body, request) => ({
        id: await testMessage(writer, actorOf(request), event, parseInput(contract.messageTestRequest, body)),
      })),
    )
    .get(
      '/operator/message-tests/:id',
      answering(async ({ params }) => ({
        report: await readTestMail(db, parseInput(testMailParams, params).id, { ofMessage: true }),
      })),
    )
    .get(
      '/operator/messages/:id',
      answering(({ params }) => shown(String(params.id))),
    )
    .post(
      '/operator/messages/:id/stop',
      answering(async (request) => {
        await stopMessage(db, actorOf(request), String(request.params.id));
        return shown(String(request.params.id));
      }),
    )
    .delete(
      '/operator/messages/:id',
      answering(async (request) => {
        await deleteMessage(db, actorOf(request), String(request.params.id));
        return {};
      }),
    );
}
