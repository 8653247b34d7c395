// The content routes of core's operator API.
import * as z from 'zod';
import { MAX_SLUG_LENGTH, RESERVED_SLUGS, SLUG_PATTERN, slugify } from '#shared/rules/slug.ts';
import { cleanParagraphs } from '#shared/rules/typed-text.ts';
import { FIRST_YEAR, givenInstant, imageId, line, webAddress } from './content-values.ts';
import { eventOptionsSchema } from './event-options.ts';
import { MAX_SOURCE_BYTES, remarks, sourceSchema } from './source.ts';
import { language, listedTranslation, translatedLists, translationsOf } from './translations.ts';

export { givenInstant };

const MEGABYTE = 1024 * 1024;

export const CONTENT_LIMITS = {
  textBytes: MAX_SOURCE_BYTES,
  imageBytes: 15 * MEGABYTE,
  attachmentBytes: 25 * MEGABYTE,
  documentBytes: 50 * MEGABYTE,
  batchBytes: 64 * MEGABYTE,
  title: 200,
  location: 300,
  category: 60,
  joinUrl: 2000,
  seats: 1_000_000,
  firstYear: FIRST_YEAR,
  lastYear: 2199,
} as const;

const ok = z.literal(true);
const instant = z.iso.datetime({ offset: true });
const html = z
  .string()
  .overwrite(cleanParagraphs)
  .optional()
  .describe('HTML, which is then its own source. Give this or `source`.');
const pageUrl = z.string().describe('The address of the page');

export const slug = z
  .string()
  .max(MAX_SLUG_LENGTH)
  .regex(SLUG_PATTERN, 'must be small letters and digits, joined by hyphens')
  .refine((text) => !RESERVED_SLUGS.includes(text), 'is the name of one of the site’s own routes');

export const workingCopy = z.string().regex(/^[a-z\d]{1,32}$/, 'must be small letters and digits');

/** How a page is published, apart from what it says. */
const publishing = z.strictObject({
  source: sourceSchema.optional(),
  draft: z.boolean().optional().describe('Keep it as the slug’s draft, and leave the site as it is'),
  version: z
    .int32()
    .min(0)
    .optional()
    .describe(
      'The version that was edited, or 0 for a new page. Refused if there is a later one; left out, refused over an edit made in the console.',
    ),
  overwrite: z.boolean().optional().describe('Replace whatever is there, whoever edited it'),
  working_copy: workingCopy
    .optional()
    .describe('Names the copy that was edited, whose own later versions do not count against `version`'),
  slug_from: z
    .enum(['file_name', 'index_folder'])
    .optional()
    .describe('For a slug that nobody chose: a page there with another title and another date is not replaced'),
  keep_down: z.boolean().optional().describe('Leave the page alone if it has been taken down'),
});
export type Publishing = z.output<typeof publishing>;

const ONE_TEXT = 'must be given, or else source, and not both';

const keptLanguage = language.optional().describe('Of its own words. Left out, it stays as it is; at first, English.');

export const eventFieldsSchema = z.strictObject({
  slug,
  language: keptLanguage,
  title: line(CONTENT_LIMITS.title),
  event_type: z.enum(['online', 'offline']),
  event_date: givenInstant,
  end_date: givenInstant.nullable().default(null),
  registration_deadline: givenInstant,
  event_location: line(CONTENT_LIMITS.location).nullable().default(null).describe('For an offline event'),
  join_url: webAddress(CONTENT_LIMITS.joinUrl)
    .nullable()
    .default(null)
    .describe('Only confirmed attendees get it. An offline event that has one is hybrid.'),
  max_participants: z.int().min(1).max(CONTENT_LIMITS.seats).nullable().default(null).describe('null is unlimited'),
  waitlist: z.boolean().default(false),
  image_id: imageId.nullable().default(null),
  publish_date: givenInstant.nullable().default(null),
  ...eventOptionsSchema.shape,
});
export type EventFields = z.output<typeof eventFieldsSchema>;

export const eventContentSchema = eventFieldsSchema
  .extend({
    description: html,
    publish_date: givenInstant.nullable().optional().describe('It is hidden until then. Left out, it stays as it is.'),
    ...eventOptionsSchema.partial().shape,
    ...publishing.shape,
  })
  .describe('Of `registration_opens` and the fields after it, one that is left out stays as it is')
  .superRefine((event, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const start = Date.parse(event.event_date);
    const online = event.event_type === 'online';
    if ((event.description === undefined) === (event.source === undefined)) refuse('description', ONE_TEXT);
    const deadline = Date.parse(event.registration_deadline);
    if (deadline > start && deadline > Date.parse(event.end_date ?? event.event_date))
      refuse('registration_deadline', `must not be after ${event.end_date ? 'end_date' : 'event_date'}`);
    if (event.registration_opens && Date.parse(event.registration_opens) >= deadline)
      refuse('registration_opens', 'must be before registration_deadline');
    if (event.publish_date && Date.parse(event.publish_date) >= deadline)
      refuse('publish_date', 'must be before registration_deadline');
    if (event.end_date && Date.parse(event.end_date) <= start) refuse('end_date', 'must be after event_date');
    if (online && event.join_url === null) refuse('join_url', 'must be given for an online event');
    if (online !== (event.event_location === null)) {
      refuse('event_location', 'must be given for an offline event, and only then');
    }
  });
export type EventContent = z.output<typeof eventContentSchema>;

export const articleFieldsSchema = z.strictObject({
  slug,
  language: keptLanguage,
  title: line(CONTENT_LIMITS.title),
  category: line(CONTENT_LIMITS.category).refine((text) => slugify(text) !== '', 'must have a Latin letter or a digit'),
  publish_date: givenInstant,
  image_id: imageId.nullable().default(null),
});
export type ArticleFields = z.output<typeof articleFieldsSchema>;

export const articleContentSchema = articleFieldsSchema
  .extend({ content: html, ...publishing.shape })
  .refine(({ content, source }) => (content === undefined) !== (source === undefined), {
    path: ['content'],
    error: ONE_TEXT,
  });
export type ArticleContent = z.output<typeof articleContentSchema>;

const translation = publishing.pick({ version: true, overwrite: true, working_copy: true }).extend({
  translates: slug.describe('A page that is there, or is in the same request'),
  language: language.optional().describe('The one that the original is not in'),
  title: line(CONTENT_LIMITS.title),
  source: sourceSchema,
  checked: z.boolean().optional().describe('What has not changed in it is right for the original as it is now'),
  based_on: z
    .string()
    .max(64)
    .optional()
    .describe('From `editing`. Refused if the original’s words have changed since.'),
});
const eventTranslation = translation
  .extend({ event_location: line(CONTENT_LIMITS.location).nullable().optional() })
  .extend(z.object(translatedLists).partial().shape);
const articleTranslation = translation.extend({ category: line(CONTENT_LIMITS.category).nullable().optional() });

export type TranslationContent = z.output<typeof eventTranslation> & z.output<typeof articleTranslation>;
export type TranslationFields = Omit<TranslationContent, keyof Publishing | 'checked' | 'based_on'>;

const NOTHING_GIVEN = 'must not be empty, unless there are translations';

const dryRun = z.boolean().default(false).describe('Answer as usual, but change nothing and mail nobody');
const hasDistinctSlugs = (items: { slug: string }[]): boolean =>
  new Set(items.map((item) => item.slug)).size === items.length;

const showMail = z.boolean().optional().describe('Answer with `mail`, and leave the lists of addresses empty');

const run = {
  dry_run: dryRun,
  preview: z.boolean().default(false).describe('With `dry_run`: answer with a link that shows each page for a day'),
};
export type Run = { dry_run: boolean; preview: boolean; show_mail?: boolean | undefined };
const previewsDryRun = ({ dry_run, preview }: Run): boolean => dry_run || !preview;
const NEEDS_DRY_RUN = { path: ['preview'], error: 'must come with dry_run' };

/** POST /operator/events. All are published, or none. */
export const publishEventsRequest = z
  .strictObject({
    events: z.array(eventContentSchema).refine(hasDistinctSlugs, 'must not hold one slug twice').default([]),
    translations: translationsOf(eventTranslation),
    ...run,
    show_mail: showMail,
  })
  .refine(({ events, translations }) => events.length + translations.length > 0, {
    path: ['events'],
    error: NOTHING_GIVEN,
  })
  .refine(previewsDryRun, NEEDS_DRY_RUN);

/** POST /operator/news. All are published, or none. */
export const publishArticlesRequest = z
  .strictObject({
    articles: z.array(articleContentSchema).refine(hasDistinctSlugs, 'must not hold one slug twice').default([]),
    translations: translationsOf(articleTranslation),
    ...run,
  })
  .refine(({ articles, translations }) => articles.length + translations.length > 0, {
    path: ['articles'],
    error: NOTHING_GIVEN,
  })
  .refine(previewsDryRun, NEEDS_DRY_RUN);

/** POST /operator/events/{slug}/cancel */
export const cancelEventRequest = z.strictObject({ dry_run: dryRun, show_mail: showMail });

const published = z.object({
  slug: z.string(),
  url: pageUrl,
  outcome: z.enum(['created', 'updated', 'unchanged']),
  changes: z.array(z.object({ field: z.string(), from: z.unknown(), to: z.unknown() })),
  version: z.int().nullable().describe('The page’s, afterwards. Null where there is only a draft.'),
  draft: z.boolean().describe('If so, `outcome` is the draft’s'),
  stays_down: z.boolean().describe('Left alone, by `keep_down`'),
  keeps_draft: z.boolean().describe('Whether the slug still has a draft, which was not what was published'),
  notes: remarks.describe('What will not appear as written, and what becomes of answers'),
  preview_url: z.string().nullable(),
  index: z.int().describe('Its place in the request, from 0'),
});
export type Published = z.output<typeof published>;

const publishedTranslation = published
  .omit({ changes: true, draft: true, stays_down: true })
  .extend(listedTranslation.shape);
export type PublishedTranslation = z.output<typeof publishedTranslation>;
const translations = z.array(publishedTranslation).optional().describe('If any were given. They mail nobody.');

const recipients = z.array(z.string()).describe('Email addresses');

const shownLetter = z.object({
  readers: z.enum(['confirmed', 'pending', 'waiting', 'in_review', 'offered', 'guests', 'everyone']),
  count: z.int(),
  subject: z.string(),
  heading: z.string(),
  paragraphs: z.array(z.string()),
  button: z.string().nullable(),
  details: z.array(z.object({ label: z.string(), value: z.string() })),
  closing: z.array(z.string()),
});
export type ShownLetter = z.output<typeof shownLetter>;

const shownMail = z.object({ people: z.int(), letters: z.array(shownLetter).describe('Without names or links') });
export type ShownMail = z.output<typeof shownMail>;

export const publishEventsAnswer = z.object({
  status: ok,
  translations,
  data: z.array(
    published.extend({
      cancelled: z.boolean(),
      seats_taken: z.int(),
      mailed: z.object({
        updated_invite: recipients,
        offered_seat: recipients,
        told_of_change: recipients
          .default([])
          .describe('Those with a held seat, a place in line or a request in review'),
        materials: recipients.optional().describe('The guests of an ended event that is given its first materials'),
      }),
      mail: shownMail.optional().describe('With `show_mail`, and whenever materials are mailed'),
    }),
  ),
});
export type PublishedEvent = z.output<typeof publishEventsAnswer>['data'][number];

export const publishArticlesAnswer = z.object({ status: ok, data: z.array(published), translations });

export const cancelEventAnswer = z.object({
  status: ok,
  url: pageUrl,
  already_cancelled: z.boolean(),
  mailed: recipients,
  mail: shownMail.optional(),
});
export type CancelledEvent = Omit<z.output<typeof cancelEventAnswer>, 'status'>;

const listed = z.object({
  slug: z.string(),
  title: z.string(),
  url: pageUrl,
  sample: z.boolean(),
  language: language.optional().describe('Absent for English'),
  translation: listedTranslation.optional(),
  undated: z
    .literal(true)
    .optional()
    .describe('A draft with no date yet, in place of which is the time that it was saved'),
});

export const listQuery = z.object({ status: z.literal('all').optional().describe('Drafts and scheduled events too') });

/** GET /operator/events */
export const operatorEventListAnswer = z.object({
  status: ok,
  data: z.array(
    listed.extend({
      state: z.enum(['open', 'full', 'closed', 'past', 'cancelled', 'unpublished', 'draft', 'scheduled']),
      event_date: instant,
      max_participants: z.int().nullable(),
      confirmed: z.int(),
      pending: z.int(),
      waiting: z.int(),
      free: z.int().nullable().describe('null when unlimited'),
      unverified: z.int().default(0).describe('Mailed a link, and holding nothing'),
      in_review: z.int().optional().describe('Waiting for a decision. Left out when nobody is.'),
      unlisted: z.literal(true).optional(),
      approval: z.literal(true).optional(),
      opens_at: instant.optional().describe('While registration has yet to open'),
    }),
  ),
});
export type ListedEvent = z.output<typeof operatorEventListAnswer>['data'][number];

/** GET /operator/news */
export const operatorArticleListAnswer = z.object({
  status: ok,
  data: z.array(
    listed.extend({
      state: z.enum(['published', 'scheduled', 'unpublished', 'draft']),
      category: z.string(),
      publish_date: instant,
    }),
  ),
});
export type ListedArticle = z.output<typeof operatorArticleListAnswer>['data'][number];

/** DELETE /operator/events/{slug}; DELETE /operator/news/{slug} gives `acceptedAnswer`. */
export const unpublishEventAnswer = z.object({
  status: ok,
  registrations_kept: z.int().default(0).describe('Confirmed, pending, waiting and in review'),
});

/** DELETE /operator/samples */
export const removeSamplesAnswer = z.object({
  status: ok,
  events: z.int(),
  articles: z.int(),
  kept: z.array(z.string()).describe('Sample events that people registered for: unpublished, not deleted'),
});
export type RemovedSamples = Omit<z.output<typeof removeSamplesAnswer>, 'status'>;

/** POST /operator/media, with the image file as the body. */
export const uploadImageAnswer = z.object({ status: ok, id: imageId });

/** GET /operator/site */
export const operatorSiteAnswer = z.object({ status: ok, public_url: z.string(), time_zone: z.string() });
