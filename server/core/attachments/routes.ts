import { Router, type Request, type Response } from 'express';
import { INERT_FILE_HEADERS, sendDownload } from '#server/platform/http/download.ts';
import { Failure } from '#server/platform/http/failure.ts';
import { takeTurns } from '#server/platform/take-turns.ts';
import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import { FILE_ID, isAttachmentName } from '#shared/rules/media.ts';
import { reasonOf } from '../content/problem.ts';
import type { Core } from '../core.ts';
import type { Db } from '../db/schema.ts';
import { imageIdOf } from '../media/check-image.ts';
import { isWebp } from '../media/render-image.ts';
import { readMaster } from '../media/variants.ts';
import { receiveFile } from '../receive-file.ts';
import { isWithheld } from '../taken-down/queries.ts';
import { checkPdf, PDF_TOO_LARGE } from './check-pdf.ts';
import { attachmentSize, readAttachment, saveAttachment } from './store.ts';

const notFound = (): Failure => new Failure('not_found', 'File not found');

type SendAttachment = (request: Request, response: Response, id: string, name: string) => Promise<void>;

/** Parts are read in turn, so that all downloads together use one database connection, and none while they wait. */
function attachmentSender(db: Db): SendAttachment {
  const inTurn = takeTurns();
  return async (request, response, id, name) => {
    const size = await attachmentSize(db, id);
    if (size === undefined) throw notFound();
    async function read(start: number, length: number): Promise<Buffer> {
      const bytes = await inTurn(() => readAttachment(db, id, start, length));
      if (!bytes) throw notFound();
      return bytes;
    }
    await sendDownload(request, response, { id, name, size, read });
  };
}

async function storePdf(db: Db, file: Buffer): Promise<{ id: string; size: number }> {
  try {
    checkPdf(file);
  } catch (error) {
    const message = reasonOf(error);
    throw new Failure('invalid', message, { fields: { body: message } });
  }
  const id = imageIdOf(file);
  await saveAttachment(db, id, file);
  return { id, size: file.length };
}

export function attachmentRoutes({ db }: Core): Router {
  const send = attachmentSender(db);
  return Router().get('/media/:id/:name.pdf', async (request, response) => {
    const { id, name } = request.params;
    if (!FILE_ID.test(id) || !isAttachmentName(name) || (await isWithheld(db, id))) throw notFound();
    await send(request, response, id, name);
  });
}

/** The operator's token is checked before these are reached. */
export function fileOperatorRoutes({ db }: Core): Router {
  const send = attachmentSender(db);
  const limit = { bytes: CONTENT_LIMITS.attachmentBytes, refusal: PDF_TOO_LARGE };
  return Router()
    .post(
      '/operator/attachments',
      receiveFile(limit, (file) => storePdf(db, file)),
    )
    .get('/operator/files/:id', async (request, response) => {
      const { id } = request.params;
      if (!FILE_ID.test(id)) throw notFound();
      const master = await readMaster(db, id);
      if (!master) return send(request, response, id, id);
      response.writeHead(200, {
        'content-type': isWebp(master) ? 'image/webp' : 'image/svg+xml',
        'content-length': master.byteLength,
        ...INERT_FILE_HEADERS,
      });
      response.end(master);
    });
}
