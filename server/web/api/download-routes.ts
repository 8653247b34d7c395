import type { Express, Request, Response } from 'express';
import { sendDownload } from '#server/platform/http/download.ts';
import { Failure } from '#server/platform/http/failure.ts';
import { takeTurns } from '#server/platform/take-turns.ts';
import { attachmentPath, FILE_ID, isAttachmentName } from '#shared/rules/media.ts';
import { CoreUnavailable } from '../gateway/core-client.ts';
import { exchangeOf } from '../http/exchange.ts';
import type { WebParts } from '../parts.ts';

/** Attachments. Core is asked for one part at a time, so it holds nothing, not even a connection, for a slow reader. */
export function addDownloadRoutes(app: Express, { gateway, guards }: WebParts): void {
  // However many are downloading, core has one part to read for this process, and time for everything else.
  const inTurn = takeTurns();

  async function relay(request: Request, response: Response, id: string, name: string): Promise<void> {
    const call = { name: 'attachment', path: attachmentPath(id, name), requestId: exchangeOf(request).id };

    async function fetchRange(start: number, length: number): Promise<{ bytes: Buffer; size: number }> {
      if (response.destroyed) throw new CoreUnavailable();
      const range = `bytes=${start}-${start + length - 1}`;
      const { status, headers, bytes } = await gateway.client.call({ ...call, headers: { range } });
      if (status === 404) throw new Failure('not_found', 'Not found');
      const size = Number(headers['content-range']?.split('/')[1]);
      if (status !== 206 || bytes.length !== length || !Number.isSafeInteger(size)) throw new CoreUnavailable();
      return { bytes, size };
    }

    const { size } = await fetchRange(0, 1);
    const read = async (start: number, length: number): Promise<Buffer> =>
      (await inTurn(() => fetchRange(start, length))).bytes;
    await sendDownload(request, response, { id, name, size, read });
  }

  app.get('/media/:id/:name.pdf', (request, response) => {
    const { id, name } = request.params;
    if (!FILE_ID.test(id) || !isAttachmentName(name)) throw new Failure('not_found', 'Not found');
    return guards.admission.run('downloads', response, () => relay(request, response, id, name));
  });
}
