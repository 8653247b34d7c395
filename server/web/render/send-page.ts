import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { constants, createBrotliCompress, createGzip } from 'node:zlib';
import { acceptedEncoding, prepare, send, type Prepared, type Use } from '../http/body.ts';
import { isComplete, type RenderedPage } from './renderer.ts';

// Flushed after every write: a compressor would otherwise hold the shell back until the slowest block is done.
const FLUSHING_COMPRESSORS = {
  br: () =>
    createBrotliCompress({
      flush: constants.BROTLI_OPERATION_FLUSH,
      params: { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 18 },
    }),
  gzip: () => createGzip({ flush: constants.Z_SYNC_FLUSH }),
};

export function preparePage({ status, headers, body }: RenderedPage & { body: Buffer }, use: Use): Prepared {
  return prepare(body, { status, headers, compression: use });
}

export async function sendPage(request: IncomingMessage, response: ServerResponse, page: RenderedPage): Promise<void> {
  if (isComplete(page)) return send(request, response, preparePage(page, 'once'));
  const { status, headers, body } = page;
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
