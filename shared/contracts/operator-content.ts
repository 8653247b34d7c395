// The content routes of core's operator API.
import * as z from 'zod';
import { MAX_SLUG_LENGTH, RESERVED_SLUGS, SLUG_PATTERN, slugify } from '#shared/rules/slug.ts';
import { characterCount, cleanLine, cleanParagraphs } from '#shared/rules/typed-text.ts';

const MEGABYTE = 1024 * 1024;

export const CONTENT_LIMITS = {
  textBytes: MEGABYTE,
  imageBytes: 15 * MEGABYTE,
  attachmentBytes: 25 * MEGABYTE,
  documentBytes: 50 * MEGABYTE,
  batchBytes: 64 * MEGABYTE,
  title: 200,
  location: 300,
  category: 60,
  joinUrl: 2000,
  seats: 1_000_000,
  firstYear: 1970,
  lastYear: 2199,
} as const;

const ok = z.literal(true);
const instant = z.iso.datetime({ offset: true });
const givenInstant = instant.refine(
  (text) => Number(text.slice(0, 4)) >= CONTENT_LIMITS.firstYear - 1,
  `must be in ${CONTENT_LIMITS.firstYear} or later`,
);
const html = z.string().overwrite(cleanParagraphs).describe('HTML');
const imageId = z.string().regex(/^[0-9a-f]{32}$/, 'must be an id from POST /operator/media');
const pageUrl = z.string().describe('The address of the page');

function line(limit: number): z.ZodString {
  return z
    .string()
    .overwrite(cleanLine)
    .min(1, 'must not be empty')
    .refine((text) => characterCount(text) <= limit, `must be at most ${limit} characters`);
}

const slug = z
  .string()
  .max(MAX_SLUG_LENGTH)
  .regex(SLUG_PATTERN, 'must be small letters and digits, joined by hyphens')
  .refine((text) => !RESERVED_SLUGS.includes(text), 'is the name of one of the site’s own routes');

export const eventDraftSchema = z
  .strictObject({
    slug,
    title: line(CONTENT_LIMITS.title),
    description: html,
    event_type: z.enum(['online', 'offline']),
    event_date: givenInstant,
    end_date: givenInstant.nullable().default(null),
    registration_deadline: givenInstant,
    event_location: line(CONTENT_LIMITS.location).nullable().default(null).describe('For an offline event'),
    join_url: line(CONTENT_LIMITS.joinUrl)
      .refine((text) => /^https?:\/\/\S+$/.test(text) && URL.canParse(text), 'must be an http or https address')
      .nullable()
      .default(null)
      .describe('For an online event. Only confirmed attendees get it.'),
    max_participants: z.int().min(1).max(CONTENT_LIMITS.seats).nullable().default(null).describe('null is unlimited'),
    waitlist: z.boolean().default(false),
    image_id: imageId.nullable().default(null),
  })
  .superRefine((event, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const start = Date.parse(event.event_date);
    const online = event.event_type === 'online';
    if (Date.parse(event.registration_deadline) > start)
      refuse('registration_deadline', 'must not be after event_date');
    if (event.end_date && Date.parse(event.end_date) <= start) refuse('end_date', 'must be after event_date');
    if (online === (event.join_url === null)) refuse('join_url', 'must be given for an online event, and only then');
    if (online !== (event.event_location === null)) {
      refuse('event_location', 'must be given for an offline event, and only then');
    }
  });
export type EventContent = z.output<typeof eventDraftSchema>;

export const articleDraftSchema = z.strictObject({
  slug,
  title: line(CONTENT_LIMITS.title),
  content: html,
  category: line(CONTENT_LIMITS.category).refine((text) => slugify(text) !== '', 'must have a Latin letter or a digit'),
  publish_date: givenInstant,
  image_id: imageId.nullable().default(null),
});
export type ArticleContent = z.output<typeof articleDraftSchema>;

const dryRun = z.boolean().default(false).describe('Answer as usual, but change nothing and mail nobody');
const hasDistinctSlugs = (items: { slug: string }[]): boolean =>
  new Set(items.map((item) => item.slug)).size === items.length;

/** POST /operator/events. All are published, or none. */
export const publishEventsRequest = z.strictObject({
  events: z.array(eventDraftSchema).min(1).refine(hasDistinctSlugs, 'must not hold one slug twice'),
  dry_run: dryRun,
});

/** POST /operator/news. All are published, or none. */
export const publishArticlesRequest = z.strictObject({
  articles: z.array(articleDraftSchema).min(1).refine(hasDistinctSlugs, 'must not hold one slug twice'),
  dry_run: dryRun,
});

/** POST /operator/events/{slug}/cancel */
export const cancelEventRequest = z.strictObject({ dry_run: dryRun });

const published = z.object({
  slug: z.string(),
  url: pageUrl,
  outcome: z.enum(['created', 'updated', 'unchanged']),
  changes: z.array(z.object({ field: z.string(), from: z.unknown(), to: z.unknown() })),
});
export type Published = z.output<typeof published>;

const recipients = z.array(z.string()).describe('Email addresses');

export const publishEventsAnswer = z.object({
  status: ok,
  data: z.array(
    published.extend({
      cancelled: z.boolean(),
      seats_taken: z.int(),
      mailed: z.object({
        updated_invite: recipients,
        offered_seat: recipients,
        told_of_change: recipients.default([]).describe('Those with a held seat or a place in line'),
      }),
    }),
  ),
});
export type PublishedEvent = z.output<typeof publishEventsAnswer>['data'][number];

export const publishArticlesAnswer = z.object({ status: ok, data: z.array(published) });

export const cancelEventAnswer = z.object({
  status: ok,
  url: pageUrl,
  already_cancelled: z.boolean(),
  mailed: recipients,
});
export type CancelledEvent = Omit<z.output<typeof cancelEventAnswer>, 'status'>;

const listed = z.object({ slug: z.string(), title: z.string(), url: pageUrl, sample: z.boolean() });

/** GET /operator/events */
export const operatorEventListAnswer = z.object({
  status: ok,
  data: z.array(
    listed.extend({
      state: z.enum(['open', 'full', 'closed', 'past', 'cancelled', 'unpublished']),
      event_date: instant,
      max_participants: z.int().nullable(),
      confirmed: z.int(),
      pending: z.int(),
      waiting: z.int(),
      free: z.int().nullable().describe('null when unlimited'),
      unverified: z.int().default(0).describe('Mailed a link, and holding nothing'),
    }),
  ),
});
export type ListedEvent = z.output<typeof operatorEventListAnswer>['data'][number];

/** GET /operator/news */
export const operatorArticleListAnswer = z.object({
  status: ok,
  data: z.array(
    listed.extend({
      state: z.enum(['published', 'scheduled', 'unpublished']),
      category: z.string(),
      publish_date: instant,
    }),
  ),
});
export type ListedArticle = z.output<typeof operatorArticleListAnswer>['data'][number];

/** DELETE /operator/events/{slug}; DELETE /operator/news/{slug} gives `acceptedAnswer`. */
export const unpublishEventAnswer = z.object({
  status: ok,
  registrations_kept: z.int().describe('Confirmed, pending and waiting'),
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
