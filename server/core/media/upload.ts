import { promisify } from 'node:util';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { Failure, sendJson } from '#server/platform/http/failure.ts';
import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import type { Core } from '../core.ts';
import { checkImage, imageIdOf, ImageRefused } from './check-image.ts';
import { webpMasterOf } from './render-image.ts';
import { renewImage, saveMaster } from './store.ts';
import { takeTurns } from '#server/platform/take-turns.ts';

const LONGEST_SILENCE = 30_000;

async function storeImage({ db }: Core, body: unknown): Promise<string> {
  if (!Buffer.isBuffer(body) || body.length === 0) {
    throw new Failure('invalid', 'Send the image file as the request body.');
  }
  const id = imageIdOf(body);
  if (await renewImage(db, id)) return id;
  const master = await checkImage(body)
    .then((image) => webpMasterOf(body, image))
    .catch((error: unknown) => {
      throw error instanceof ImageRefused
        ? new Failure('invalid', error.message, { fields: { body: error.message } })
        : error;
    });
  await saveMaster(db, master);
  return id;
}

/** One upload at a time, and the rest wait unread: so any number of them takes the memory of one. */
export function uploadImage(core: Core): RequestHandler {
  const inTurn = takeTurns();
  const parse = promisify(express.raw({ limit: CONTENT_LIMITS.imageBytes, type: () => true }));

  async function readBody(request: Request, response: Response): Promise<unknown> {
    // A sender that stalls is cut off, since others are waiting behind it.
    request.socket.setTimeout(LONGEST_SILENCE);
    await parse(request, response).finally(() => request.socket.setTimeout(0));
    return request.body;
  }

  return async (request, response) => {
    const id = await inTurn(async () => storeImage(core, await readBody(request, response)));
    sendJson(response, 200, { status: true, id });
  };
}
