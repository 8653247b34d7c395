import path from 'node:path';
import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import { findImageTags, renderBody, storedImageTag } from './body.ts';
import { COMMON_FIELDS, type ContentKind, type ReadingContext } from './content-kind.ts';
import { decodeText } from './decode-text.ts';
import { megabytes, readUpTo } from './disk.ts';
import { readSlug, textUpTo } from './field-values.ts';
import { fieldNamed, Fields } from './fields.ts';
import { findContentFiles, type ContentFile } from './find-files.ts';
import { splitFile } from './front-matter.ts';
import { ImageFiles, isServedAlready, type ImageFile } from './image-files.ts';
import { reasonOf, Unreadable, type FileRemark, type Remark } from './problem.ts';

const MOST_BYTES_PER_CHARACTER = 4;

/** Publish it only when `problems` is empty. `notes` are worth showing, but stop nothing. */
export type Batch<Content> = { items: Content[]; images: ImageFile[]; problems: FileRemark[]; notes: FileRemark[] };

type Reading<Content> = { content?: Content; slug?: string; problems: Remark[]; notes: Remark[] };

async function readText(file: string): Promise<string> {
  const { textBytes } = CONTENT_LIMITS;
  const tooLarge = (size: number): string =>
    `The text is ${megabytes(size)} and the limit is ${megabytes(textBytes)}. Shorten it, and keep images in files of their own.`;
  // The limit is on the text, so that the encoding makes no difference.
  const text = decodeText(await readUpTo(file, textBytes * MOST_BYTES_PER_CHARACTER, tooLarge));
  if (Buffer.byteLength(text) > textBytes) throw new Unreadable(tooLarge(Buffer.byteLength(text)));
  return text;
}

async function withStoredImages(html: string, folder: string, images: ImageFiles, problems: Remark[]): Promise<string> {
  let result = '';
  let copied = 0;
  for (const { start, end, attributes } of findImageTags(html)) {
    const reference = attributes.src?.trim();
    if (!reference || isServedAlready(reference)) continue;
    try {
      result += html.slice(copied, start) + storedImageTag(attributes, await images.add(reference, folder));
      copied = end;
    } catch (error) {
      problems.push({ field: 'body', message: reasonOf(error) });
    }
  }
  return result + html.slice(copied);
}

async function readOne<Name extends string, Content>(
  kind: ContentKind<Name, Content>,
  { file, name, format }: ContentFile,
  images: ImageFiles,
  context: ReadingContext,
): Promise<Reading<Content>> {
  const folder = path.dirname(file);
  const { entries, body, problems } = splitFile(await readText(file), (key) => !!fieldNamed(kind.rules, key));
  const hasOwnField = entries.some(({ key }) => fieldNamed(kind.rules, key) && !fieldNamed(COMMON_FIELDS, key));
  if (!hasOwnField && entries.some(({ key }) => key === kind.stray.field)) throw new Unreadable(kind.stray.remedy);
  const fields = new Fields(kind.rules, entries);
  const slug = fields.optional('slug', readSlug, name);
  const title = fields.required('title', textUpTo(CONTENT_LIMITS.title));
  const cover = fields.optional('image', String);
  const image = cover
    ? await images.add(cover, folder).catch((error: unknown) => fields.refuse('image', reasonOf(error)))
    : undefined;
  const html = await withStoredImages(renderBody(body, format), folder, images, problems);
  const content = kind.read(
    fields,
    { slug: slug ?? '', title: title ?? '', html, image_id: image?.id ?? null },
    context,
  );
  return { content, slug, problems: [...problems, ...fields.problems], notes: fields.notes };
}

const byLine = (a: Remark, b: Remark): number =>
  (a.line ?? Number.MAX_SAFE_INTEGER) - (b.line ?? Number.MAX_SAFE_INTEGER);

/** Reads files and folders to the end, so that one run shows everything that needs mending. */
export async function readContent<Name extends string, Content>(
  kind: ContentKind<Name, Content>,
  paths: string[],
  context: ReadingContext,
): Promise<Batch<Content>> {
  const { files, problems } = await findContentFiles(paths);
  const images = new ImageFiles();
  const items: Content[] = [];
  const notes: FileRemark[] = [];
  const fileOfSlug = new Map<string, string>();
  for (const source of files) {
    const { file } = source;
    const reading = await readOne(kind, source, images, context).catch((error: unknown): Reading<Content> => ({
      problems: [{ message: reasonOf(error) }],
      notes: [],
    }));
    const rival = reading.slug && fileOfSlug.get(reading.slug);
    if (rival) {
      const message = `${rival} is also "${reading.slug}". Rename one of them, or give it a "slug:" of its own.`;
      reading.problems.push({ field: 'slug', message });
    } else if (reading.slug) fileOfSlug.set(reading.slug, file);
    for (const problem of reading.problems.toSorted(byLine)) problems.push({ ...problem, file });
    for (const note of reading.notes) notes.push({ ...note, file });
    if (reading.content && reading.problems.length === 0) items.push(reading.content);
  }
  return { items, images: images.all(), problems, notes };
}
