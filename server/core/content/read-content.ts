import path from 'node:path';
import * as z from 'zod';
import { CONTENT_LIMITS, type Publishing, type TranslationFields } from '#shared/contracts/operator-content.ts';
import type { Source } from '#shared/contracts/source.ts';
import { DEFAULT_LANGUAGE } from '#shared/language.ts';
import { PROSE_LIMITS } from '#shared/rules/prose-html.ts';
import {
  COMMON_FIELDS,
  type AddFile,
  type CommonField,
  type ContentKind,
  type ReadingContext,
} from './content-kind.ts';
import { readLanguage, readSlug, readSwitch, readVersion, textUpTo } from './field-values.ts';
import { fieldNamed, Fields, type FieldRules } from './fields.ts';
import { findContentFiles, type ContentFile } from './find-files.ts';
import { LinkedFiles, type LinkedFile } from './linked-files.ts';
import { NoFrontMatter, openBody, openFile, tooMuchText, type OpenText } from './open-file.ts';
import { quoted, reasonOf, Unreadable, type FileRemark, type Remark } from './problem.ts';
import { placed, readText, type AskCore, type TextPlace } from './read-text.ts';
import { keepWords, readTranslation } from './translation-file.ts';

/** One file, as publishing takes it. */
export type ContentItem<Content> = {
  file: string;
  textPlace: TextPlace;
  fields: Content;
  how: Publishing & { source: Source };
};

/** `lineOf` places what core has to say of a field, given as `['questions', '0']`. */
export type TranslationItem = ContentItem<TranslationFields> & { lineOf: (path: string[]) => number | undefined };

/** Publish it only when `problems` is empty. `notes` are worth showing, but stop nothing. */
export type Batch<Content> = {
  items: ContentItem<Content>[];
  translations: TranslationItem[];
  files: LinkedFile[];
  problems: FileRemark[];
  notes: FileRemark[];
};

type Reading<Content> = {
  item?: ContentItem<Content>;
  translation?: TranslationItem;
  slug?: string;
  textFile?: string;
  problems: FileRemark[];
  notes: FileRemark[];
};
type Context = ReadingContext & { askCore: AskCore; files: LinkedFiles };

const MOVED_FILES = z.record(
  z.string(),
  z.string('Give the path of the file.'),
  'Write a line of "name: path" for each file.',
);

async function textOf<Name extends string>(
  fields: Fields<Name | CommonField>,
  own: OpenText,
  rules: FieldRules<string>,
): Promise<OpenText | undefined> {
  const reference = fields.optional('body', String);
  if (reference === undefined) return own;
  if (own.text !== '') fields.refuse('body', 'The file has a text of its own too. Keep one of them.');
  return openBody(reference, path.dirname(own.file), rules).catch((error: unknown) => {
    fields.refuse('body', reasonOf(error));
    return undefined;
  });
}

function refuseLongText({ text, format, firstLine }: OpenText, wasPulled: boolean): void {
  // A Word document, or a page that is its own source, is as long as the HTML that was made of it.
  const isMadeByUs = format === 'html' && (wasPulled || firstLine === undefined);
  const size = Buffer.byteLength(text);
  if (isMadeByUs ? text.length > PROSE_LIMITS.size : size > CONTENT_LIMITS.textBytes) throw tooMuchText(size);
}

async function readOne<Name extends string, Content>(
  kind: ContentKind<Name, Content>,
  source: ContentFile,
  context: Context,
): Promise<Reading<Content>> {
  const { file } = source;
  const inFile = (remarks: Remark[]): FileRemark[] => remarks.map((remark) => ({ ...remark, file }));
  const { text: own, ...front } = await openFile(source, kind.rules);
  const isTranslation = front.entries.some(({ key }) => fieldNamed(COMMON_FIELDS, key) === 'translates');
  const { entries, problems: refused } = isTranslation
    ? keepWords(kind.rules, front.entries)
    : { ...front, problems: [] };
  const problems = [...front.problems, ...refused];
  const hasOwnField = entries.some(
    ({ key }) => key !== kind.stray.field && fieldNamed(kind.rules, key) && !fieldNamed(COMMON_FIELDS, key),
  );
  if (!hasOwnField && entries.some(({ key }) => key === kind.stray.field)) throw new Unreadable(kind.stray.remedy);
  const fields = new Fields(kind.rules, entries);
  const slug = isTranslation ? undefined : fields.optional('slug', readSlug, source.name);
  const title = fields.required('title', textUpTo(CONTENT_LIMITS.title));
  const version = fields.optional('version', readVersion);
  const draft = fields.optional('draft', readSwitch);
  const folder = path.dirname(file);
  const moved = new Map(
    Object.entries(fields.structure('files', MOVED_FILES) ?? {}).map(([name, at]) => [
      name,
      path.resolve(folder, at.replaceAll('\\', '/')),
    ]),
  );
  const addFile: AddFile = async (of, reference) => {
    const stored = await context.files.add(of, reference, { folder, embedded: new Map(), moved });
    if (stored) return stored.id;
    const remedy = 'Put it there, or correct the name.';
    throw new Unreadable(`${quoted(reference)}: There is no such PDF in ${path.resolve(folder)}. ${remedy}`);
  };
  const cover = fields.optional('image', String);
  const image =
    cover && (await addFile('picture', cover).catch((error: unknown) => fields.refuse('image', reasonOf(error))));

  const text = await textOf(fields, own, kind.rules);
  if (!text) return { slug, problems: inFile([...problems, ...fields.problems]), notes: [] };
  refuseLongText(text, version !== undefined);
  const read = await readText(text, { folder: path.dirname(text.file), embedded: text.pictures, moved }, context);
  const place = { file, textPlace: { file: text.file, firstLine: text.firstLine } };
  const remarks = (): Reading<Content> => ({
    slug,
    textFile: text.file,
    problems: [...inFile([...problems, ...fields.problems]), ...read.problems],
    notes: [...inFile(fields.notes), ...text.notes.map((message) => placed(text, { message }))],
  });
  if (isTranslation) {
    const anyField: Fields<string> = fields;
    const words = await readTranslation(kind.rules, anyField, title ?? '');
    const lineOf = ([name = '', ...within]: string[]): number | undefined => anyField.lineOf(name, within);
    const translation = words && { ...place, fields: words, how: { source: read.source, version }, lineOf };
    return { translation, ...remarks() };
  }

  const language = fields.optional('language', readLanguage) ?? DEFAULT_LANGUAGE;
  const common = { slug: slug ?? '', title: title ?? '', image_id: image || null, language };
  const content = await kind.read(fields, { ...common, html: read.html || text.text }, { ...context, addFile });
  const slug_from = fields.has('slug') ? undefined : source.namedBy;
  const how = { source: read.source, draft, version, slug_from, keep_down: source.isFromFolder };
  return { item: content && { ...place, fields: content, how }, ...remarks() };
}

/** A folder may hold Word documents that are not for the site. */
function failedReading<Content>({ file, format, isFromFolder }: ContentFile, error: unknown): Reading<Content> {
  const message = reasonOf(error);
  if (format !== 'docx' || !isFromFolder) return { problems: [{ file, message }], notes: [] };
  const why = error instanceof NoFrontMatter ? 'It does not begin with fields such as "title: Cloud Day".' : message;
  return { problems: [], notes: [{ file, message: `This was passed over. ${why}` }] };
}

const byLine = (a: Remark, b: Remark): number =>
  (a.line ?? Number.MAX_SAFE_INTEGER) - (b.line ?? Number.MAX_SAFE_INTEGER);

/** Reads files and folders to the end, so that one run shows everything that needs mending. */
export async function readContent<Name extends string, Content>(
  kind: ContentKind<Name, Content>,
  paths: string[],
  context: ReadingContext & { askCore: AskCore },
): Promise<Batch<Content>> {
  const { files: sources, problems } = await findContentFiles(paths);
  const files = new LinkedFiles();
  const readings = new Map<string, Reading<Content>>();
  for (const source of sources) {
    const reading = readOne(kind, source, { ...context, files });
    readings.set(source.file, await reading.catch((error: unknown) => failedReading<Content>(source, error)));
  }
  const bodies = new Set(
    [...readings].flatMap(([file, { textFile }]) => (textFile && textFile !== file ? path.resolve(textFile) : [])),
  );

  const batch: Batch<Content> = { items: [], translations: [], files: files.all(), problems, notes: [] };
  const fileOfSlug = new Map<string, string>();
  const fileOfTranslation = new Map<string, string>();
  for (const [file, reading] of readings) {
    if (bodies.has(path.resolve(file))) continue;
    const rival = reading.slug && fileOfSlug.get(reading.slug);
    if (rival) {
      const message = `${rival} is also "${reading.slug}". Rename one of them, or give it a "slug:" of its own.`;
      reading.problems.push({ file, field: 'slug', message });
    } else if (reading.slug) fileOfSlug.set(reading.slug, file);
    const { translation } = reading;
    const twin = translation && fileOfTranslation.get(translation.fields.translates);
    if (twin) {
      const message = `${twin} translates the same page, and a page has one translation. Keep one of them.`;
      reading.problems.push({ file, field: 'translates', line: translation.lineOf(['translates']), message });
    } else if (translation) fileOfTranslation.set(translation.fields.translates, file);

    batch.problems.push(...reading.problems.toSorted(byLine));
    batch.notes.push(...reading.notes);
    if (reading.item && reading.problems.length === 0) batch.items.push(reading.item);
    if (translation && reading.problems.length === 0) batch.translations.push(translation);
  }
  if (batch.items.length + batch.translations.length === 0 && batch.problems.length === 0)
    batch.problems = batch.notes.splice(0);
  return batch;
}
