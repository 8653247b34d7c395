import type { Express, Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { sendDownload } from '#server/platform/http/download.ts';
import { Failure } from '#server/platform/http/failure.ts';
import { takeTurns } from '#server/platform/take-turns.ts';
import { ATTACHMENT_PART_BYTES, attachmentPath, FILE_ID, isAttachmentName } from '#shared/rules/media.ts';
import { CoreUnavailable, type CoreCall } from '../gateway/core-call.ts';
import { exchangeOf } from '../http/exchange.ts';
import type { WebParts } from '../parts.ts';

const RECENT_BYTES = 32 * 1024 * 1024;
const RECENT_FOR = 60_000;

const notFound = (): Failure => new Failure('not_found', 'Not found');

/** Attachments. Core is asked for one part at a time, so it holds nothing, not even a connection, for a slow reader. */
export function addDownloadRoutes(app: Express, { gateway: { client, takeDowns }, guards, downloads }: WebParts): void {
  // However many are downloading, core has one part to read for this process, and time for everything else.
  const inTurn = takeTurns();
  // A crowd comes for one file: the slides, when their link is mailed.
  const recent = new LRUCache<string, Buffer>({
    maxSize: RECENT_BYTES,
    sizeCalculation: (bytes) => bytes.length,
    ttl: RECENT_FOR,
    ttlAutopurge: true,
  });

  async function fetchRange(call: CoreCall, start: number, length: number): Promise<{ bytes: Buffer; size: number }> {
    const range = `bytes=${start}-${start + length - 1}`;
    const { status, headers, bytes } = await client.call({ ...call, headers: { range } });
    if (status === 404) throw notFound();
    const size = Number(headers['content-range']?.split('/')[1]);
    if (status !== 206 || bytes.length !== length || !Number.isSafeInteger(size)) throw new CoreUnavailable();
    return { bytes, size };
  }

  async function relay(request: Request, response: Response, id: string, name: string): Promise<void> {
    const call = { name: 'attachment', path: attachmentPath(id, name), requestId: exchangeOf(request).id };
    // Never from memory: this is also core's word that the file is public.
    const { size } = await fetchRange(call, 0, 1).catch((error: unknown) => {
      throw takeDowns.isDown(id, 0) ? notFound() : error;
    });
    const publicAsOf = Date.now();

    async function fetchPart(key: string, from: number): Promise<Buffer> {
      if (response.destroyed) throw new CoreUnavailable();
      const { bytes } = await fetchRange(call, from, Math.min(ATTACHMENT_PART_BYTES, size - from));
      recent.set(key, bytes);
      return bytes;
    }

    async function read(start: number, length: number): Promise<Buffer> {
      if (takeDowns.isDown(id, publicAsOf)) throw notFound();
      const offset = start % ATTACHMENT_PART_BYTES;
      const key = `${id}/${start - offset}`;
      const part = recent.get(key) ?? (await inTurn(async () => recent.get(key) ?? fetchPart(key, start - offset)));
      return part.subarray(offset, offset + length);
    }

    await sendDownload(request, response, { id, name, size, read });
  }

  app.get('/media/:id/:name.pdf', (request, response) => {
    const { id, name } = request.params;
    if (!FILE_ID.test(id) || !isAttachmentName(name)) throw notFound();
    downloads.add(response);
    return guards.admission
      .run('downloads', response, () => relay(request, response, id, name))
      .finally(() => downloads.delete(response));
  });
}
