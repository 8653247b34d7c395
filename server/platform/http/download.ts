import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Request, Response } from 'express';
import { ATTACHMENT_PART_BYTES } from '#shared/rules/media.ts';

/** A reader that takes longer than this over one part has gone, or means to hold its place. */
const PART_DEADLINE = 120_000;

export type Download = {
  /** A hash of the content. */
  id: string;
  name: string;
  size: number;
  /** Never asked for bytes of two parts at once. */
  read: (start: number, length: number) => Promise<Uint8Array>;
};

type Span = { start: number; end: number };

/** Undefined for the whole file, which may also answer several ranges or a header that makes no sense. */
function rangeAsked(request: Request, size: number, etag: string): Span | 'unsatisfiable' | undefined {
  if (request.method !== 'GET' || (request.get('if-range') ?? etag) !== etag) return undefined;
  const header = request.get('range') ?? '';
  if (!/^bytes=(?:\d+-\d*|-\d+)$/.test(header)) return undefined;
  // Express refuses to give the last N bytes of a file that has fewer.
  if (Number(/=-(\d+)/.exec(header)?.[1]) > size) return { start: 0, end: size - 1 };
  const ranges = request.range(size);
  return typeof ranges === 'object' ? ranges[0] : 'unsatisfiable';
}

/** Settles when the system has taken the bytes, or the reader has gone. */
function write(response: Response, bytes: Uint8Array): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      response.off('close', done);
      resolve();
    };
    response.once('close', done).write(bytes, done);
  });
}

// Not a pipeline, which reads ahead: a slow reader is to hold one part in memory and no more.
async function sendParts(response: Response, { read }: Download, { start, end }: Span): Promise<void> {
  const deadline = setTimeout(() => response.destroy(), PART_DEADLINE);
  try {
    for (let at = start; at <= end && !response.destroyed; deadline.refresh()) {
      const length = Math.min(ATTACHMENT_PART_BYTES - (at % ATTACHMENT_PART_BYTES), end + 1 - at);
      await write(response, await read(at, length));
      at += length;
      // With the parts in memory and a fast reader, nothing above waits, and other requests would have to.
      await yieldToEventLoop();
    }
  } finally {
    clearTimeout(deadline);
  }
}

/** Answers a GET or HEAD of a PDF. If `read` throws, the headers are out, and the caller must cut the connection. */
export async function sendDownload(request: Request, response: Response, download: Download): Promise<void> {
  const { id, name, size } = download;
  const etag = `"${id}"`;
  // Checked at each use, so that no cache further out keeps a file that was taken down.
  response.set({ etag, 'cache-control': 'no-cache', 'accept-ranges': 'bytes' });
  if (request.fresh) return void response.status(304).end();
  const range = rangeAsked(request, size, etag);
  if (range === 'unsatisfiable') return void response.status(416).set('content-range', `bytes */${size}`).end();

  const span = range ?? { start: 0, end: size - 1 };
  response.attachment(`${name}.pdf`).writeHead(range ? 206 : 200, {
    'content-length': span.end + 1 - span.start,
    ...(range && { 'content-range': `bytes ${range.start}-${range.end}/${size}` }),
    ...INERT_FILE_HEADERS,
  });
  if (request.method === 'GET') await sendParts(response, download, span);
  response.end();
}

/** For a file that staff uploaded, which may hold scripts. A search engine would keep its text after a take-down. */
export const INERT_FILE_HEADERS = {
  'x-content-type-options': 'nosniff',
  'content-security-policy': "sandbox allow-downloads; default-src 'none'; frame-ancestors 'none'",
  'x-robots-tag': 'noindex',
} as const;
