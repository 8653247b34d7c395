import path from 'node:path';
import { unescape } from 'node:querystring';
import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import type { SourceFile, WantedFile } from '#shared/contracts/source.ts';
import { checkPdf } from '../attachments/check-pdf.ts';
import { checkImage, imageIdOf, ImageRefused } from '../media/check-image.ts';
import { findIgnoringCase, megabytes, readUpTo } from './disk.ts';
import { quoted, Unreadable } from './problem.ts';

type Kind = WantedFile['kind'];

/** `read` goes back to the disk, so that a folder of photographs is never in memory at once. */
export type LinkedFile = {
  kind: Kind;
  size: number;
  stored: SourceFile;
  isVector: boolean;
  read: () => Promise<Buffer>;
};

/** Where the files that one text names are looked for. */
export type Surroundings = {
  folder: string;
  embedded: ReadonlyMap<string, { bytes: Buffer }>;
  /** From the `files` field: for a name in the text, the path to use. */
  moved: ReadonlyMap<string, string>;
};

const LIMITS = {
  picture: { noun: 'image', bytes: CONTENT_LIMITS.imageBytes, remedy: 'Save it smaller, or as a JPEG.' },
  attachment: { noun: 'PDF', bytes: CONTENT_LIMITS.attachmentBytes, remedy: 'Export it smaller, or in parts.' },
};

function tooLarge(kind: Kind, size: number): string {
  const { noun, bytes, remedy } = LIMITS[kind];
  return `The ${noun} is ${megabytes(size)} and the limit is ${megabytes(bytes)}. ${remedy}`;
}

async function locate(reference: string, { folder, moved }: Surroundings): Promise<string | undefined> {
  const given = moved.get(reference);
  for (const name of given ? [given] : [reference, unescape(reference).replace(/^file:\/\//, '')]) {
    const found = !name.includes('\0') && (await findIgnoringCase(path.resolve(folder, name.replaceAll('\\', '/'))));
    if (found) return found;
  }
  return undefined;
}

async function check(kind: Kind, read: () => Promise<Buffer>): Promise<LinkedFile> {
  const bytes = await read();
  if (bytes.length > LIMITS[kind].bytes) throw new Unreadable(tooLarge(kind, bytes.length));
  const file = { kind, size: bytes.length, read };
  if (kind === 'picture') {
    const { isVector, ...stored } = await checkImage(bytes);
    return { ...file, stored, isVector };
  }
  checkPdf(bytes);
  return { ...file, stored: { id: imageIdOf(bytes) }, isVector: false };
}

/** The pictures and PDFs of one batch of files. Each is checked once, however many texts name it. */
export class LinkedFiles {
  readonly #checked = new Map<string | Buffer, LinkedFile>();

  all(): LinkedFile[] {
    return [...new Map([...this.#checked.values()].map((file) => [file.stored.id, file])).values()];
  }

  /** Undefined for a PDF that is not there, whose link core will name as dead. */
  async add(kind: Kind, reference: string, around: Surroundings): Promise<SourceFile | undefined> {
    try {
      if (/^(?:https?:)?\/\//i.test(reference)) {
        throw new Unreadable('This is a web address. Download the image, put it beside this file and give its name.');
      }
      const source = around.embedded.get(reference)?.bytes ?? (await locate(reference, around));
      if (source === undefined && kind === 'attachment') return undefined;
      if (source === undefined) {
        throw new Unreadable(
          `There is no such image in ${path.resolve(around.folder)}. Put it there, or correct the name.`,
        );
      }
      const read = async (): Promise<Buffer> =>
        typeof source === 'string' ? readUpTo(source, LIMITS[kind].bytes, (size) => tooLarge(kind, size)) : source;
      const known = this.#checked.get(source);
      const file = known?.kind === kind ? known : await check(kind, read);
      this.#checked.set(source, file);
      return file.stored;
    } catch (error) {
      if (!(error instanceof Unreadable || error instanceof ImageRefused)) throw error;
      throw new Unreadable(`${quoted(unescape(reference))}: ${error.message}`);
    }
  }
}
