// What the site's /api answers, and our core with it. Browser code imports only the types.
import * as z from 'zod';
import { LANGUAGES } from '#shared/language.ts';
import { questionSchema } from './questions.ts';
import { LINK_REASONS } from './reasons.ts';

const id = z.union([z.int(), z.string()]);
const instant = z.iso.datetime({ offset: true });
const ok = z.literal(true);

const language = z.enum(LANGUAGES).optional().describe('Of its words. Absent for English.');

const coverSide = z.int().optional().describe('In pixels, of the stored picture. Absent where it is not known.');
const coverSize = { image_width: coverSide, image_height: coverSide };

/** Each is absent from an event that does not use it. */
const eventOptions = z
  .object({
    registration_opens: instant,
    visibility: z.literal('unlisted').describe('Its routes by id also need ?slug='),
    approval: z.literal(true).describe('Staff approve each guest, and the venue is not public'),
    business_email_only: z.literal(true),
    hybrid: z.literal(true).describe('An offline event that can also be joined online'),
    map_url: z.string(),
    speakers: z.array(z.object({ name: z.string(), role: z.string().nullable(), photo: z.string().nullable() })),
    partners: z.array(z.object({ name: z.string(), logo: z.string().nullable(), url: z.string().nullable() })),
    questions: z.array(questionSchema),
    has_materials: z.literal(true).describe('Slides or a recording go to its guests afterwards'),
    certificate_hours: z.number(),
  })
  .partial();
export type EventOptions = z.output<typeof eventOptions>;

export const eventSchema = z.object({
  id,
  slug: z.string(),
  title: z.string(),
  image: z.string().nullable(),
  description: z.string().describe('HTML'),
  event_type: z.enum(['online', 'offline']),
  event_date: instant,
  event_location: z.string().nullable(),
  registration_deadline: instant,
  max_participants: z.int().nullable().describe('null means unlimited'),
  available_slots: z.int().nullable().describe('null when unlimited'),
  end_date: instant.nullable(),
  waitlist: z.boolean().describe('Whether a full event takes a waiting list'),
  cancelled: z.boolean(),
  self_service: z.boolean().describe('Whether core offers resending, cancelling and the calendar file'),
  ...coverSize,
  ...eventOptions.shape,
  language,
});
export type PublicEvent = z.output<typeof eventSchema>;

export const articleSchema = z.object({
  id,
  slug: z.string(),
  title: z.string(),
  image: z.string().nullable(),
  content: z.string().describe('HTML'),
  category: z.string(),
  category_slug: z.string(),
  publish_date: instant,
  ...coverSize,
  language,
});
export type Article = z.output<typeof articleSchema>;

export const categorySchema = z.object({ title: z.string(), slug: z.string() });
export type Category = z.output<typeof categorySchema>;

export const eventListAnswer = z.object({ status: ok, data: z.array(eventSchema) });
export const eventAnswer = z.object({ status: ok, data: eventSchema });
export const emailCheckAnswer = z.object({ status: ok, exists: z.boolean() });
export const acceptedAnswer = z.object({ status: ok, message: z.string().optional() });

export const registrationAnswer = z.object({
  status: ok,
  message: z.string().optional(),
  registration_id: id.optional(),
  registration_status: z
    .enum(['pending', 'waiting', 'unverified'])
    .optional()
    .describe(
      'Joining the waiting list while a seat is free takes that seat. unverified only with accept_unverified, or at an unlisted or approval event.',
    ),
  confirm_by: instant.optional().describe('For a held seat: it is held at least until then'),
});
export type RegistrationAnswer = z.output<typeof registrationAnswer>;

export const linkSituation = z.object({
  reason: z.enum(LINK_REASONS),
  message: z.string(),
  changed: z.boolean().describe('Whether this very call changed the registration'),
  next: z.enum(['confirm', 'accept', 'register', 'join_waitlist', 'get_mail_again', 'view_event', 'other_events']),
  can_cancel: z.boolean(),
  hold_ends_at: instant.nullable(),
  own_page: z.string().optional().describe('The path of the guest’s own page, once their address is verified'),
  event: eventSchema
    .pick({
      id: true,
      slug: true,
      title: true,
      event_type: true,
      event_date: true,
      end_date: true,
      event_location: true,
    })
    .extend({
      state: z.enum(['open', 'waitlist', 'full', 'closed', 'started', 'over', 'cancelled', 'unpublished', 'not_open']),
      join_url: z.string().nullable().describe('A confirmed guest’s personal link, which leads to the meeting'),
      map_url: z.string().optional(),
    }),
});
export type LinkSituation = z.output<typeof linkSituation>;

export const situationField = linkSituation.optional().describe('What is true now of the link’s person and event');

export const confirmationAnswer = z.object({
  status: ok,
  message: z.string(),
  event_title: z.string(),
  registration_id: id,
  situation: situationField,
});
export type ConfirmationAnswer = z.output<typeof confirmationAnswer>;

/** The statuses that a caller gets without asking for more. */
export const usualStatus = z.enum(['pending', 'confirmed', 'waiting', 'expired', 'cancelled']);
export const registrationStatus = z.enum([...usualStatus.options, 'unverified', 'in_review']);
export type RegistrationStatus = z.output<typeof registrationStatus>;

export const cancellationAnswer = z.object({
  status: ok,
  registration_status: usualStatus.describe(
    'An unverified or in_review registration shows as pending, with no seat held',
  ),
  held_seat: z.boolean().describe('False for someone who never got past the waiting list'),
  event_title: z.string(),
  event_slug: z.string(),
  event_date: instant,
  event_cancelled: z.boolean(),
  situation: situationField,
});
export type CancellationAnswer = z.output<typeof cancellationAnswer>;

export const articleAnswer = z.object({ status: ok, data: articleSchema });
export const articleListAnswer = z.object({
  status: ok,
  data: z.array(articleSchema),
  pagination: z.object({ totalPages: z.int() }),
});
export const articleSuggestionsAnswer = z.object({ status: ok, data: z.array(articleSchema) });
export const categoryListAnswer = z.object({ status: ok, data: z.array(categorySchema) });

const indexEntry = z.object({ slug: z.string(), updated_at: instant });
export const contentIndexAnswer = z.object({ status: ok, events: z.array(indexEntry), articles: z.array(indexEntry) });
export type ContentIndexAnswer = z.output<typeof contentIndexAnswer>;

const preview = z.object({ status: ok, expires_at: instant });
/** GET /api/preview/{token}. The id is 0 for a page that has never been published. */
export const previewAnswer = z.discriminatedUnion('kind', [
  preview.extend({ kind: z.literal('events'), data: eventSchema }),
  preview.extend({ kind: z.literal('news'), data: articleSchema }),
]);
export type PreviewAnswer = z.output<typeof previewAnswer>;
