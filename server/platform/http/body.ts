import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, constants, gzip, gzipSync, type BrotliOptions } from 'node:zlib';

export type Encoding = 'br' | 'gzip' | 'identity';

const WORTH_COMPRESSING = 1024;
// 128 kB holds a whole page; the default 4 MB would be allocated for each one.
const BROTLI_WINDOW = 17;
const BROTLI = /(?:^|[\s,])br(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))(?:$|[\s,;])/i;
const GZIP = /(?:^|[\s,])gzip(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))(?:$|[\s,;])/i;

export function acceptedEncoding(header: string | undefined): Encoding {
  if (header === undefined) return 'identity';
  if (BROTLI.test(header)) return 'br';
  return GZIP.test(header) ? 'gzip' : 'identity';
}

/** A body that will be sent many times is worth more effort than one that is sent once. */
export type Use = 'once' | 'often';
const LEVELS = { once: { br: 0, gzip: 2 }, often: { br: 5, gzip: 6 } } as const;

/** Past this many bytes, compressing would hold up other visitors. */
export const LARGE_BODY = 256 * 1024;

function brotliOptions(content: Buffer, use: Use): BrotliOptions {
  return {
    params: {
      [constants.BROTLI_PARAM_QUALITY]: LEVELS[use].br,
      [constants.BROTLI_PARAM_SIZE_HINT]: content.length,
      [constants.BROTLI_PARAM_LGWIN]: BROTLI_WINDOW,
    },
  };
}

function compress(content: Buffer, encoding: 'br' | 'gzip', use: Use): Buffer {
  if (encoding === 'gzip') return gzipSync(content, { level: LEVELS[use].gzip });
  return brotliCompressSync(content, brotliOptions(content, use));
}

/** Both encodings of a body that will be sent often, made off the event loop. */
export async function compressAhead(content: Buffer): Promise<Record<'br' | 'gzip', Buffer>> {
  return {
    br: await promisify(brotliCompress)(content, brotliOptions(content, 'often')),
    gzip: await promisify(gzip)(content, { level: LEVELS.often.gzip }),
  };
}

type Variant = { headers: string[]; bytes: Buffer };

/** An answer that is ready to write. Each encoding is made once, when it is first asked for. */
export type Prepared = { status: number; variant: (encoding: Encoding) => Variant };

export type PrepareOptions = {
  status?: number;
  /** Names and values in turn, as `writeHead` takes them fastest. */
  headers: readonly string[];
  /** Either how hard to compress, or the encodings that already exist. */
  compression: Use | Partial<Record<Encoding, Buffer>>;
};

export function prepare(content: Buffer, { status = 200, headers, compression }: PrepareOptions): Prepared {
  const variants: Partial<Record<Encoding, Variant>> = {};

  function encoded(encoding: Encoding): Buffer | undefined {
    if (typeof compression === 'object') return compression[encoding];
    if (encoding === 'identity' || content.length < WORTH_COMPRESSING) return undefined;
    return compress(content, encoding, compression);
  }

  function makeVariant(encoding: Encoding): Variant {
    const compressed = encoded(encoding);
    const bytes = compressed ?? content;
    const all = [...headers, 'vary', 'Accept-Encoding', 'content-length', String(bytes.length)];
    if (compressed) all.push('content-encoding', encoding);
    return { headers: all, bytes };
  }

  return { status, variant: (encoding) => (variants[encoding] ??= makeVariant(encoding)) };
}

export function send(request: IncomingMessage, response: ServerResponse, answer: Prepared, ...more: string[]): void {
  response.end(writeHeadOf(request, response, answer, more));
}

function writeHeadOf(request: IncomingMessage, response: ServerResponse, answer: Prepared, more: string[]): Buffer {
  const { headers, bytes } = answer.variant(acceptedEncoding(request.headers['accept-encoding']));
  response.writeHead(answer.status, more.length > 0 ? headers.concat(more) : headers);
  return bytes;
}

/**
 * A `send` that writes when this turn of the event loop has read all its requests. A write that has to wake its
 * reader, such as a proxy on the same machine, costs more than the rest of a cached answer; in a burst only one does.
 */
export function createBurstSender(): typeof send {
  const due: [ServerResponse, Buffer][] = [];
  function flush(): void {
    for (const [response, bytes] of due.splice(0)) response.end(bytes);
  }
  return (request, response, answer, ...more) => {
    if (due.push([response, writeHeadOf(request, response, answer, more)]) === 1) setImmediate(flush);
  };
}
