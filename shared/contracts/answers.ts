// What the site's /api answers, and our core with it. Browser code imports only the types.
import * as z from 'zod';

const id = z.union([z.int(), z.string()]);
const instant = z.iso.datetime({ offset: true });
const ok = z.literal(true);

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
    .enum(['pending', 'waiting'])
    .optional()
    .describe('Joining the waiting list while a seat is free takes that seat'),
});
export type RegistrationAnswer = z.output<typeof registrationAnswer>;

export const confirmationAnswer = z.object({
  status: ok,
  message: z.string(),
  event_title: z.string(),
  registration_id: id,
});
export type ConfirmationAnswer = z.output<typeof confirmationAnswer>;

export const registrationStatus = z.enum(['pending', 'confirmed', 'waiting', 'expired', 'cancelled']);
export type RegistrationStatus = z.output<typeof registrationStatus>;

export const cancellationAnswer = z.object({
  status: ok,
  registration_status: registrationStatus,
  held_seat: z.boolean().describe('False for someone who never got past the waiting list'),
  event_title: z.string(),
  event_slug: z.string(),
  event_date: instant,
  event_cancelled: z.boolean(),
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
