// A backup is gzipped JSON Lines: a header, batches of rows, and the SHA-256 of all the lines before the last.
import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import * as z from 'zod';
import { UserError } from '#server/platform/user-error.ts';
import type { Reason } from '#shared/contracts/reasons.ts';

export const FORMAT = 'gardawan-backup';
export const FORMAT_VERSION = 1;

// The largest row is an image, in hexadecimal.
const LONGEST_LINE = 128 * 1024 * 1024;
const LONGEST_HEADER = 64 * 1024;
const NEWLINE = 0x0a;
const GZIP_FIRST_BYTE = 0x1f;

const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  created_at: z.iso.datetime({ offset: true }),
  migration: z.string(),
  rows: z.record(z.string(), z.int()),
  app_secret: z.object({ check: z.string(), value: z.string().nullable(), links_depend_on_it: z.boolean() }),
});
export type Header = z.output<typeof headerSchema>;

const batchSchema = z.object({ table: z.string(), rows: z.array(z.record(z.string(), z.unknown())).min(1) });
export type Batch = z.output<typeof batchSchema>;

const anyVersion = z.object({ format: z.literal(FORMAT), version: z.int() });
const trailerSchema = z.object({ sha256: z.string() });

/** The fault is the file's. */
export class BadBackup extends UserError {
  readonly reason: Reason | undefined;

  constructor(message: string, reason?: Reason) {
    super(message);
    this.reason = reason;
  }
}

const notABackup = (): BadBackup => new BadBackup('This is not a Gardawan backup.', 'not_a_backup');
const cutShort = (): BadBackup => new BadBackup('The backup is cut short: its end is missing. Use a complete copy.');

export function damaged(detail: string): BadBackup {
  return new BadBackup(`The backup is damaged or was edited: ${detail}. Use another copy.`);
}

/** Compresses the header and batches, given as lines of JSON, and ends them with their checksum. */
export function sealBackup(lines: AsyncIterable<string>): Readable {
  async function* withChecksum(): AsyncGenerator<string> {
    const hash = createHash('sha256');
    for await (const line of lines) {
      hash.update(`${line}\n`);
      yield `${line}\n`;
    }
    yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
  }
  // A failure reaches the reader through the stream that this returns.
  return pipeline(Readable.from(withChecksum(), { objectMode: false }), createGzip({ level: 3 }), () => undefined);
}

/** Browsers and archive tools unpack a `.gz` file unasked, so an unpacked backup is read too. */
async function* unpacked(source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const chunks = source[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  const { value: start } = first;
  async function* all(): AsyncGenerator<Uint8Array, void> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  if (start[0] !== GZIP_FIRST_BYTE) return yield* all();
  try {
    yield* pipeline(all(), createGunzip(), () => undefined);
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    if (!code.startsWith('Z_')) throw error;
    throw code === 'Z_BUF_ERROR' ? cutShort() : damaged('it does not unpack');
  }
}

/** Trimmed and never blank, so that a byte-order mark or Windows line ends change nothing. */
async function* linesOf(source: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let parts: Uint8Array[] = [];
  let length = 0;
  let limit = LONGEST_HEADER;
  function* finishLine(): Generator<string> {
    const line = Buffer.concat(parts).toString().trim();
    [parts, length] = [[], 0];
    if (!line) return;
    limit = LONGEST_LINE;
    yield line;
  }
  for await (const chunk of unpacked(source)) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      parts.push(chunk.subarray(start, end));
      yield* finishLine();
      start = end + 1;
    }
    parts.push(chunk.subarray(start));
    length += chunk.length - start;
    if (length > limit) throw limit === LONGEST_HEADER ? notABackup() : damaged('a line is too long');
  }
  yield* finishLine();
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function parseHeader(line: string): Header {
  const json = parseJson(line);
  const { data: marked } = anyVersion.safeParse(json);
  if (!marked) throw notABackup();
  if (marked.version > FORMAT_VERSION) {
    throw new BadBackup(
      `The backup is in format ${marked.version}, from a later release. Restore it with that release.`,
    );
  }
  const { data: header } = headerSchema.safeParse(json);
  if (!header) throw damaged('its header cannot be read');
  return header;
}

async function* checkedBatches(headerLine: string, lines: AsyncGenerator<string>): AsyncGenerator<Batch> {
  const hash = createHash('sha256').update(`${headerLine}\n`);
  for await (const line of lines) {
    const json = parseJson(line);
    const { data: batch } = batchSchema.safeParse(json);
    if (batch) {
      hash.update(`${line}\n`);
      yield batch;
      continue;
    }
    const { data: trailer } = trailerSchema.safeParse(json);
    const isLast = (await lines.next()).done;
    if (!trailer) throw isLast ? cutShort() : damaged('a line cannot be read');
    if (!isLast) throw damaged('it goes on past its end');
    if (trailer.sha256 !== hash.digest('hex')) throw damaged('its checksum does not match');
    return;
  }
  throw cutShort();
}

export type Backup = { header: Header; batches: AsyncGenerator<Batch> };

/** Nothing read is to be trusted until `batches` has ended without throwing. */
export async function openBackup(source: AsyncIterable<Uint8Array>): Promise<Backup> {
  const lines = linesOf(source);
  const first = await lines.next();
  if (first.done) throw notABackup();
  return { header: parseHeader(first.value), batches: checkedBatches(first.value, lines) };
}

/** Reads a backup to its end, and throws unless it is whole. */
export async function verifyBackup(source: AsyncIterable<Uint8Array>): Promise<Header> {
  const { header, batches } = await openBackup(source);
  while (!(await batches.next()).done);
  return header;
}
