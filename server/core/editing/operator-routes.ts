import express, { Router } from 'express';
import { Failure, parseInput, sendJson } from '#server/platform/http/failure.ts';
import { createThread, PastLimits } from '#server/platform/thread.ts';
import {
  draftAddress,
  saveDraftRequests,
  saveTranslationDraftRequest,
  type Block,
  type ReadDocument,
} from '#shared/contracts/editing.ts';
import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import { pageKind, readTextRequest } from '#shared/contracts/source.ts';
import { megabytes } from '../content/disk.ts';
import type { TextToCompile } from '../content/text/compile.ts';
import type { Core } from '../core.ts';
import { storeImage } from '../media/upload.ts';
import { translationDraft } from '../publishing/drafts.ts';
import { asksForTranslation, slugIn } from '../publishing/operator-routes.ts';
import { receiveFile } from '../receive-file.ts';
import { actorOf } from '../staff/actor.ts';
import { autosave, readEditing, readTranslating } from './autosave.ts';

const LIMITS = { milliseconds: 30_000, megabytes: 256 };
const DOCUMENT = {
  bytes: CONTENT_LIMITS.documentBytes,
  refusal: `The document is larger than the limit of ${megabytes(CONTENT_LIMITS.documentBytes)}. Compress its pictures.`,
};

type Word = { html: string; pictures: Map<string, Uint8Array>; notes: string[] } | { refusal: string };

function refusePastLimits(error: unknown): never {
  if (!(error instanceof PastLimits)) throw error;
  throw new Failure('too_large', 'This is too long or too intricate to read. Split it into shorter texts.');
}

async function storeDocument(core: Core, word: Word): Promise<ReadDocument> {
  if ('refusal' in word) throw new Failure('invalid', word.refusal, { fields: { body: word.refusal } });
  const read: ReadDocument = { html: word.html, files: {}, notes: word.notes };
  for (const [name, bytes] of word.pictures) {
    try {
      read.files[name] = { id: await storeImage(core, Buffer.from(bytes)) };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      read.notes.push(`A picture could not be read. ${error.message}`);
    }
  }
  return read;
}

export function editingRoutes(core: Core): Router {
  const router = Router();
  const json = express.json({ limit: CONTENT_LIMITS.batchBytes, type: () => true });
  const readBlocks = createThread<TextToCompile, Block[]>('blocks-thread', import.meta.url, LIMITS);
  const readWord = createThread<Uint8Array, Word>('docx-thread', import.meta.url, LIMITS);

  for (const kind of pageKind.options) {
    router.get(`/operator/${kind}/:slug/editing`, async (request, response) => {
      const read = asksForTranslation(request) ? readTranslating : readEditing;
      sendJson(response, 200, { status: true, ...(await read(core.db, kind, slugIn(request))) });
    });

    router.post(`/operator/${kind}/:slug/draft`, json, async (request, response) => {
      const { slug } = parseInput(draftAddress, request.params);
      const [key, save] = asksForTranslation(request)
        ? [translationDraft(slug), parseInput(saveTranslationDraftRequest, request.body)]
        : [slug, parseInput(saveDraftRequests[kind], request.body)];
      await autosave(core.db, actorOf(request), kind, key, save);
      sendJson(response, 200, { status: true });
    });
  }

  router.post('/operator/texts/blocks', json, async (request, response) => {
    const text = { ...parseInput(readTextRequest, request.body), origin: core.site.publicUrl };
    sendJson(response, 200, { status: true, blocks: await readBlocks(text).catch(refusePastLimits) });
  });

  return router.post(
    '/operator/documents',
    receiveFile(DOCUMENT, async (file) => storeDocument(core, await readWord(file).catch(refusePastLimits))),
  );
}
