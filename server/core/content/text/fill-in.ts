// The second half of the pipeline: puts the stored pictures and attachments into a compiled text.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { packageRoot } from '#server/platform/package-root.ts';
import type { ReadText, Source, SourceFile, WantedFile } from '#shared/contracts/source.ts';
import { attachmentPath, imageSrcSet, mediaPath } from '#shared/rules/media.ts';
import { PROSE_LIMITS } from '#shared/rules/prose-html.ts';
import { quoted, type Remark } from '../problem.ts';
import type { Compiled } from './compile.ts';
import { openingTag, type FileSlot } from './opening-tag.ts';

const BODY_IMAGE_SIZES = '(min-width: 800px) 760px, 100vw';
const MOST_IN_LINE = { width: 256, height: 128 };
const STORED = /^\/media\/[0-9a-f]{32}\//;
const SITE_FILES = ['dist/client', 'client/public'];

export function isSiteFile(address: string): boolean {
  const isPlain = /^(?:\/[\w@-][\w@.-]*)+$/.test(address);
  return isPlain && SITE_FILES.some((folder) => existsSync(path.join(packageRoot(), folder, address)));
}

/** Each file that the text names, once. One that is on the site already need not be supplied. */
export function wantedFiles({ parts }: Compiled): WantedFile[] {
  const wanted = new Map<string, WantedFile>();
  for (const part of parts) {
    if (typeof part === 'string' || wanted.has(part.reference)) continue;
    const { reference, kind, line } = part;
    wanted.set(reference, { reference, kind, line, on_site: STORED.test(reference) || isSiteFile(reference) });
  }
  return [...wanted.values()];
}

/** Carries the picture's size, so that the text does not jump when it loads. */
function pictureTag(
  { attributes, isAmongWords }: FileSlot,
  { id, width: natural = 1, height = 1 }: SourceFile,
): string {
  const width = /^[1-9]\d{0,3}$/.test(attributes.width ?? '') ? Number(attributes.width) : natural;
  const size = { width, height: Math.max(1, Math.round((width * height) / natural)) };
  const isInLine = isAmongWords && size.width <= MOST_IN_LINE.width && size.height <= MOST_IN_LINE.height;
  const src = mediaPath(id);
  return openingTag('img', {
    src,
    srcset: imageSrcSet(src),
    sizes: isInLine ? `${width}px` : BODY_IMAGE_SIZES,
    ...size,
    loading: 'lazy',
    alt: attributes.alt ?? '',
    title: attributes.title,
    id: attributes.id,
    class: isInLine ? 'in-line' : undefined,
  });
}

function tagFor(slot: FileSlot, file: SourceFile | undefined): string {
  const { kind, attributes, reference } = slot;
  if (kind === 'attachment') {
    const name = unescape(reference).split(/[/\\]/).at(-1) ?? '';
    return openingTag(
      'a',
      file ? { ...attributes, href: attachmentPath(file.id, name), class: 'attachment' } : attributes,
    );
  }
  if (file) return pictureTag(slot, file);
  return /^(?!http:)[^/?#]*:/i.test(reference) ? '' : openingTag('img', attributes);
}

export type FilledIn = { html: string; notes: Remark[]; problems: Remark[]; missingPictures: Remark[] };

export function fillIn(compiled: Compiled, files: Source['files']): FilledIn {
  const fileOf = (reference: string): SourceFile | undefined =>
    Object.hasOwn(files, reference) ? files[reference] : undefined;
  const html = compiled.parts
    .map((part) => (typeof part === 'string' ? part : tagFor(part, fileOf(part.reference))))
    .join('')
    .trim();
  const missing = wantedFiles(compiled).filter(({ reference, on_site }) => !on_site && !fileOf(reference));
  const remarks = (wanted: WantedFile['kind'], say: (name: string) => string): Remark[] =>
    missing
      .filter(({ kind }) => kind === wanted)
      .map(({ reference, line }) => ({ line, message: say(quoted(unescape(reference))) }));
  const tooLong = { message: 'With its pictures, the text makes more HTML than a page may hold. Split it.' };
  return {
    html,
    notes: [
      ...compiled.notes,
      ...remarks(
        'attachment',
        (name) => `The link to ${name} leads nowhere. Put that PDF beside the file, or correct the name.`,
      ),
    ],
    problems: compiled.refusal ? [compiled.refusal] : html.length > PROSE_LIMITS.size ? [tooLong] : [],
    missingPictures: remarks('picture', (name) => `The picture ${name} was not supplied, so it cannot be shown.`),
  };
}

/** What a client must know of a text before it publishes it: above all, which files to bring. */
export function describeText(compiled: Compiled): ReadText {
  const { html, problems } = fillIn(compiled, {});
  return { html, files: wantedFiles(compiled), problems };
}
