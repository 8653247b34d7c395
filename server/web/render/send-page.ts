import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createBrotliCompress, createGzip } from 'node:zlib';
import {
  acceptedEncoding,
  compressAhead,
  LARGE_BODY,
  prepare,
  send,
  type Prepared,
} from '#server/platform/http/body.ts';
import type { RenderedPage } from './renderer.ts';

// Flushed after every write: a compressor would otherwise hold the shell back until the slowest block is done.
const FLUSHING_COMPRESSORS = {
  br: () =>
    createBrotliCompress({
      flush: constants.BROTLI_OPERATION_FLUSH,
      params: { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 18 },
    }),
  gzip: () => createGzip({ flush: constants.Z_SYNC_FLUSH }),
};

/** For a page that several visitors get. A large one that is as it was `before` is not compressed again. */
export async function preparePage(page: RenderedPage & { body: Buffer }, before?: Prepared): Promise<Prepared> {
  const { status, headers, body: content, lifetime } = page;
  if (content.length <= LARGE_BODY) {
    return prepare(content, { status, headers, compression: lifetime ? 'often' : 'once' });
  }
  const compression = before?.variant('identity').bytes.equals(content)
    ? { br: before.variant('br').bytes, gzip: before.variant('gzip').bytes }
    : await compressAhead(content);
  return prepare(content, { status, headers, compression });
}

export async function sendPage(request: IncomingMessage, response: ServerResponse, page: RenderedPage): Promise<void> {
  const { status, headers } = page;
  if (Buffer.isBuffer(page.body) && page.body.length <= LARGE_BODY) {
    return send(request, response, prepare(page.body, { status, headers, compression: 'once' }));
  }
  // A compressing stream works off the event loop.
  const body = Buffer.isBuffer(page.body) ? Readable.from(page.body) : page.body;
  const encoding = acceptedEncoding(request.headers['accept-encoding']);
  const encodingHeader = encoding === 'identity' ? [] : ['content-encoding', encoding];
  // nginx would otherwise buffer the stream.
  response.writeHead(status, [...headers, ...encodingHeader, 'vary', 'Accept-Encoding', 'x-accel-buffering', 'no']);
  try {
    if (encoding === 'identity') await pipeline(body, response);
    else await pipeline(body, FLUSHING_COMPRESSORS[encoding](), response);
  } catch (error) {
    // Leaving before the last block is the visitor's right.
    if (!response.destroyed) throw error;
  }
}
