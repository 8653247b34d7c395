import type { RequestHandler } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import type { Core } from '../core.ts';
import { receiveFile } from '../receive-file.ts';
import { checkImage, imageIdOf, ImageRefused } from './check-image.ts';
import { webpMasterOf } from './render-image.ts';
import { renewImage, saveMaster } from './store.ts';

export async function storeImage({ db }: Core, body: Buffer): Promise<string> {
  if (body.length === 0) {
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

export function uploadImage(core: Core): RequestHandler {
  const bytes = CONTENT_LIMITS.imageBytes;
  const refusal = `The image is larger than the limit of ${bytes / 2 ** 20} MB. Scale it down.`;
  return receiveFile({ bytes, refusal }, async (file) => ({ id: await storeImage(core, file) }));
}
