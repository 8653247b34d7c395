// What the console's editor asks of core.
import * as z from 'zod';
import { givenInstant, orNull } from './content-values.ts';
import { CONTENT_LIMITS, slug, workingCopy } from './operator-content.ts';
import { questionType } from './questions.ts';
import { fileId, sourceAnswer, sourceSchema, storable } from './source.ts';
import { language } from './translations.ts';

const ok = z.literal(true);
// Far past what may be published, which publishing says beside the field.
const typed = z
  .string()
  .overwrite(storable)
  .max(10 * CONTENT_LIMITS.joinUrl);
const words = orNull(typed);
const listOf = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(5000).default([]);
const instant = orNull(givenInstant);
const common = { title: words, image_id: orNull(fileId), language: language.optional() };

const saving = {
  source: sourceSchema,
  version: z.int32().min(0).describe('Of the page that was edited, or 0 if there was none'),
  working_copy: workingCopy.describe('Names one open editor'),
  counter: z
    .int32()
    .min(1)
    .describe('Rises with each save of that editor. One that comes late or twice is passed over.'),
  replaces: orNull(z.uuid()).describe('The id of another editor’s draft, which this one started from or has seen'),
  is_new: z.boolean().default(false).describe('Refuse a slug that has a page or a draft'),
};

/** POST /operator/{events,news}/{slug}/draft. Any field may be missing. */
export const saveDraftRequests = {
  events: z.strictObject({
    fields: z.object({
      ...common,
      event_type: orNull(z.enum(['online', 'offline'])),
      event_date: instant,
      end_date: instant,
      publish_date: instant,
      registration_deadline: instant,
      event_location: words,
      join_url: words,
      max_participants: orNull(z.number()),
      waitlist: z.boolean().default(false),
      registration_opens: instant,
      hold: orNull(z.number()),
      visibility: z.enum(['listed', 'unlisted']).default('listed'),
      approval: z.boolean().default(false),
      blocked_domains: listOf(typed),
      business_email_only: z.boolean().default(false),
      map_url: words,
      speakers: listOf(z.object({ name: words, role: words, photo_id: orNull(fileId) })),
      partners: listOf(z.object({ name: words, logo_id: orNull(fileId), url: words })),
      questions: listOf(
        z.object({
          key: words,
          label: words,
          type: questionType,
          options: listOf(typed),
          required: z.boolean().default(false),
        }),
      ),
      materials: listOf(z.object({ label: words, file_id: orNull(fileId), url: words })),
      certificate_hours: orNull(z.number()),
    }),
    ...saving,
  }),
  news: z.strictObject({ fields: z.object({ ...common, category: words, publish_date: instant }), ...saving }),
};

/** The same, with `?translation=true`. */
export const saveTranslationDraftRequest = z.strictObject({
  fields: z.object({
    title: words,
    event_location: words,
    category: words,
    questions: listOf(z.object({ key: typed, label: words, options: listOf(typed), option_labels: listOf(typed) })),
    speakers: listOf(z.object({ name: typed, role: words, shown_as: words })),
    materials: listOf(z.object({ original: typed, label: words })),
  }),
  ...saving,
});
export type DraftSave = z.output<(typeof saveDraftRequests)['events' | 'news'] | typeof saveTranslationDraftRequest>;
export const draftAddress = z.object({ slug });

const content = sourceAnswer.pick({ fields: true, source: true }).extend({ version: z.int() });
export type Content = z.output<typeof content>;

/** GET /operator/{events,news}/{slug}/editing */
export const editingAnswer = z.object({
  status: ok,
  page: content.nullable(),
  original: content
    .extend({
      html: z.string(),
      based_on: z.string().describe('Names its words as they are now'),
      outdated: z.boolean().describe('Whether they have changed since the translation was published'),
      changed: z.array(z.string()).describe('As far as is known: `event_location`, `questions.KEY`, `speakers.NAME`'),
    })
    .optional()
    .describe('For a translation: the page that it is of'),
  answered_keys: z
    .array(z.string())
    .optional()
    .describe('Of an event: the questions, removed ones too, that have answers'),
  draft: content
    .extend({
      id: z.string().describe('New at each save'),
      working_copy: z.string().nullable(),
      author: z.string().nullable(),
      saved_at: z.iso.datetime(),
    })
    .nullable(),
});
export type Editing = Omit<z.output<typeof editingAnswer>, 'status'>;

export type TextMark = { type: string; attrs?: Record<string, unknown> };
export type TextNode = TextMark & { content?: TextNode[]; marks?: TextMark[]; text?: string };

/** POST /operator/texts/blocks, which takes what /operator/texts/read does. */
export const blocksAnswer = z.object({
  status: ok,
  blocks: z.array(
    z.object({
      before: z.string().describe('The white space ahead of it'),
      text: z.string().describe('As written'),
      node: z
        .looseObject({ type: z.string() })
        .describe('For ProseMirror. One that it could not keep whole is `locked`.'),
    }),
  ),
});
export type Block = { before: string; text: string; node: TextNode };

/** POST /operator/documents, with a .docx as the body. */
export const documentAnswer = z.object({
  status: ok,
  html: z.string(),
  files: z.record(z.string(), z.object({ id: fileId })).describe('Its pictures, now stored, by their names in `html`'),
  notes: z.array(z.string()),
});
export type ReadDocument = Omit<z.output<typeof documentAnswer>, 'status'>;
