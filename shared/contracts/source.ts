// The text of an event or article as its writer keeps it, and what core has to say about it.
import * as z from 'zod';
import { PROSE_LIMITS } from '#shared/rules/prose-html.ts';

export const MAX_SOURCE_BYTES = 1024 * 1024;

const ok = z.literal(true);
const instant = z.iso.datetime({ offset: true });

export const pageKind = z.enum(['events', 'news']);
export type PageKind = z.output<typeof pageKind>;

export const fileId = z
  .string()
  .regex(/^[0-9a-f]{32}$/, 'must be an id from POST /operator/media or /operator/attachments');

const pixels = z.int().min(1).max(1_000_000).optional();
const sourceFile = z.strictObject({
  id: fileId,
  width: pixels.describe('Of a picture, before it was stored'),
  height: pixels,
});
export type SourceFile = z.output<typeof sourceFile>;

export const storable = (text: string): string => text.replace(/\0|\p{Cs}/gu, '');

const sourceText = {
  format: z.enum(['markdown', 'html']),
  text: z.string().overwrite((text) => storable(text).replace(/\r\n?/g, '\n').normalize('NFC').trimEnd()),
};
const sourceFiles = z
  .record(z.string().overwrite(storable), sourceFile)
  .describe('What each picture or PDF that the text names is stored as');

// HTML may be as long as a page's, which can be its own source.
const isWithinLimit = ({ format, text }: { format: string; text: string }): boolean =>
  format === 'html' ? text.length <= PROSE_LIMITS.size : new TextEncoder().encode(text).length <= MAX_SOURCE_BYTES;
const TOO_LONG = { path: ['text'], error: 'must be at most 1 MB of Markdown, or 4,000,000 characters of HTML' };

export const sourceSchema = z
  .strictObject({ ...sourceText, files: sourceFiles.default({}) })
  .refine(isWithinLimit, TOO_LONG);
export type Source = z.output<typeof sourceSchema>;

export const remarks = z.array(
  z.object({
    field: z.string().optional().describe('Unless it is about the text'),
    line: z.int().optional().describe('Of the text'),
    message: z.string(),
  }),
);

const wantedFile = z.object({
  reference: z.string().describe('Its key in `files`'),
  kind: z.enum(['picture', 'attachment']),
  line: z.int(),
  on_site: z.boolean().describe('Whether it is an address on this site, which needs no file'),
});
export type WantedFile = z.output<typeof wantedFile>;

/** POST /operator/texts/read */
export const readTextRequest = z.strictObject(sourceText).refine(isWithinLimit, TOO_LONG);
export const readTextAnswer = z.object({
  status: ok,
  html: z.string().describe('Without its files'),
  files: z.array(wantedFile),
  problems: remarks.describe('What would stop it being published'),
  notes: remarks.optional().describe('What will not appear as written'),
});
export type ReadText = Omit<z.output<typeof readTextAnswer>, 'status'>;

/** POST /operator/files/known */
export const knownFilesRequest = z.strictObject({
  files: z.array(z.strictObject({ id: fileId.describe('The first half of its SHA-256'), size: z.int32().min(0) })),
});
export const knownFilesAnswer = z.object({
  status: ok,
  stored_as: z
    .record(z.string(), fileId)
    .describe('For each that needs no upload. A copy of a stored picture has another id.'),
});

const plainValue = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const fieldRow = z.record(z.string(), z.union([plainValue, z.array(z.string())]).optional());
export type FieldRow = z.output<typeof fieldRow>;

/** For a page's source, revisions, editing and draft, and for deleting it. */
export const translationQuery = z.object({
  translation: z.stringbool().optional().describe('Its translation, in place of the page itself'),
});

/** GET /operator/{events,news}/{slug}/source */
export const sourceQuery = translationQuery.extend({
  version: z.coerce.number<string>().pipe(z.int32().min(1)).optional().describe('An earlier one'),
  draft: z.stringbool().optional().describe('The draft, though there is a page'),
});
export const sourceAnswer = z.object({
  status: ok,
  slug: z.string(),
  draft: z.boolean(),
  version: z.int().nullable().describe('What to publish it with. Null for a draft that started from no page.'),
  fields: z
    .record(z.string(), z.union([plainValue, z.array(z.string()), z.array(fieldRow)]))
    .describe('As publishing takes them'),
  source: z.object({ ...sourceText, files: sourceFiles }),
});
export type StoredPage = Omit<z.output<typeof sourceAnswer>, 'status'>;

/** GET /operator/{events,news}/{slug}/revisions */
export const revisionsAnswer = z.object({
  status: ok,
  data: z
    .array(
      z.object({
        version: z.int(),
        title: z.string(),
        created_at: instant,
        author: z.string().nullable().describe('Who published it in the console'),
      }),
    )
    .describe('Newest first'),
});
export type ListedRevision = z.output<typeof revisionsAnswer>['data'][number];
