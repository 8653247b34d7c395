// What an event's optional fields mean.
import { sql, type RawBuilder } from 'kysely';
import type { EventOptions } from '#shared/contracts/answers.ts';
import { attachmentPath, mediaPath } from '#shared/rules/media.ts';
import type { Site } from '#shared/site.ts';
import type { EventRow, RegistrationRow } from '../db/schema.ts';

/** Of an event. */
export const ENDS_AT = sql<Date>`coalesce(end_date, event_date)`;

/** Of an event: when holds, links and the line stop. Its start, unless it lets people register after that. */
export const LAST_CALL = sql<Date>`(case when registration_deadline > event_date then end_date else event_date end)`;

export const endOf = ({ end_date, event_date }: Pick<EventRow, 'end_date' | 'event_date'>): Date =>
  end_date ?? event_date;

const ASSUMED_HOURS = 12;

/** Of an event, for its guests: one with no `end_date` is not over the moment that it starts. */
export const ASSUMED_END = sql<Date>`coalesce(end_date, event_date + ${sql.lit(ASSUMED_HOURS)} * interval '1 hour')`;

export const assumedEndOf = ({ end_date, event_date }: Pick<EventRow, 'end_date' | 'event_date'>): Date =>
  end_date ?? new Date(event_date.getTime() + ASSUMED_HOURS * 3_600_000);

export function lastCallOf(event: Pick<EventRow, 'end_date' | 'event_date' | 'registration_deadline'>): Date {
  return event.registration_deadline > event.event_date ? endOf(event) : event.event_date;
}

/** In milliseconds. */
export const holdOf = ({ hold }: Pick<EventRow, 'hold'>, usual: number): number =>
  hold === null ? usual : hold * 1000;

export const holdInSql = (usual: number): RawBuilder<unknown> =>
  sql`(coalesce(hold, ${usual / 1000}::float8) * interval '1 second')`;

export function mayKnowVenue(
  { approval }: Pick<EventRow, 'approval'>,
  { approved_at, confirmed_at }: Pick<RegistrationRow, 'approved_at' | 'confirmed_at'>,
): boolean {
  return !approval || approved_at !== null || confirmed_at !== null;
}

export function materialLinks({ materials }: EventRow, site: Site): { label: string; url: string }[] {
  return materials.map(({ label, file_id, url }) => ({
    label,
    url: file_id ? site.publicUrl + attachmentPath(file_id, label) : (url ?? ''),
  }));
}

/** Nothing may tell a stranger who is registered for such an event. */
export const isPrivate = (event: Pick<EventRow, 'visibility' | 'approval'>): boolean =>
  event.visibility === 'unlisted' || event.approval;

/** Ids can be counted, so an unlisted event is reached only by someone who also knows its slug. */
export const isReachedWith = (event: Pick<EventRow, 'visibility' | 'slug'>, slug: unknown): boolean =>
  event.visibility !== 'unlisted' || event.slug === slug;

export const IS_PRIVATE = sql<boolean>`(visibility = 'unlisted' or approval)`;

export type WithOptions = Pick<
  EventRow,
  Exclude<keyof EventOptions, 'hybrid' | 'has_materials'> | 'event_type' | 'join_url' | 'materials'
>;

export function publicOptions(event: WithOptions): EventOptions {
  const { registration_opens, approval, map_url, speakers, partners, questions, certificate_hours } = event;
  const isOffline = event.event_type === 'offline';
  return {
    ...(registration_opens && { registration_opens: registration_opens.toISOString() }),
    ...(event.visibility === 'unlisted' && { visibility: 'unlisted' }),
    ...(approval && { approval }),
    ...(event.business_email_only && { business_email_only: true }),
    ...(isOffline && event.join_url !== null && { hybrid: true }),
    ...(isOffline && !approval && map_url !== null && { map_url }),
    ...(speakers.length > 0 && {
      speakers: speakers.map(({ name, role, photo_id }) => ({ name, role, photo: photo_id && mediaPath(photo_id) })),
    }),
    ...(partners.length > 0 && {
      partners: partners.map(({ name, logo_id, url }) => ({ name, logo: logo_id && mediaPath(logo_id), url })),
    }),
    ...(questions.length > 0 && { questions }),
    ...(event.materials.length > 0 && { has_materials: true }),
    ...(certificate_hours !== null && { certificate_hours }),
  };
}
