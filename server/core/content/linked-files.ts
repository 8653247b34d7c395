import { existsSync } from 'node:fs';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { packageRoot } from '#server/platform/package-root.ts';
import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import { checkImage, ImageRefused, type CheckedImage } from '../media/check-image.ts';
import { findIgnoringCase, megabytes, readUpTo } from './disk.ts';
import { quoted, Unreadable } from './problem.ts';

/** `read` goes back to the disk, so that a folder of photographs is never in memory at once. */
export type ImageFile = CheckedImage & { read: () => Promise<Buffer> };

const EMBEDDED = /^data:image\/[\w.+-]+;base64,/i;
const REMOTE_OR_STORED = /^(?:https:\/\/|\/\/|\/media\/[0-9a-f]{32}\/)/i;
const SITE_FILES = ['dist/client', 'client/public'];

/** A picture on another site, one that is stored already, or one of the site's own files. */
export function isServedAlready(reference: string): boolean {
  if (REMOTE_OR_STORED.test(reference)) return true;
  return (
    reference.startsWith('/') && SITE_FILES.some((folder) => existsSync(path.join(packageRoot(), folder, reference)))
  );
}

function readImage(file: string): Promise<Buffer> {
  const { imageBytes } = CONTENT_LIMITS;
  return readUpTo(
    file,
    imageBytes,
    (size) =>
      `The image is ${megabytes(size)} and the limit is ${megabytes(imageBytes)}. Save it smaller, or as a JPEG.`,
  );
}

async function locate(reference: string, folder: string): Promise<string> {
  if (/^(?:https?:)?\/\//i.test(reference)) {
    throw new Unreadable('This is a web address. Download the image, put it beside this file and give its name.');
  }
  for (const name of [reference, unescape(reference).replace(/^file:\/\//, '')]) {
    const found = await findIgnoringCase(path.resolve(folder, name.replaceAll('\\', '/')));
    if (found) return found;
  }
  throw new Unreadable(`There is no such image in ${path.resolve(folder)}. Put it there, or correct the name.`);
}

/** The images of one batch of files. Each is checked once, however many files use it. */
export class ImageFiles {
  readonly #bySource = new Map<string, ImageFile>();

  all(): ImageFile[] {
    return [...new Map([...this.#bySource.values()].map((image) => [image.id, image])).values()];
  }

  /** `reference` is a path from `folder`, or an image that an editor embedded as a data: address. */
  async add(reference: string, folder: string): Promise<ImageFile> {
    try {
      const embedded = EMBEDDED.test(reference);
      const source = embedded ? reference : await locate(reference, folder);
      const read = async (): Promise<Buffer> =>
        embedded ? Buffer.from(unescape(source.replace(EMBEDDED, '')), 'base64') : readImage(source);
      const image = this.#bySource.get(source) ?? { ...(await checkImage(await read())), read };
      this.#bySource.set(source, image);
      return image;
    } catch (error) {
      if (!(error instanceof Unreadable || error instanceof ImageRefused)) throw error;
      throw new Unreadable(`${quoted(reference)}: ${error.message}`);
    }
  }
}
