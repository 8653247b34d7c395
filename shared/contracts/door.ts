// The routes of core's operator API for the door. The console imports only the types.
import * as z from 'zod';
import { SCANS_AT_ONCE } from '#shared/rules/guest-limits.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { newGuest } from './guests.ts';
import { staffEmail } from './staff.ts';

const ok = z.literal(true);
const instant = z.iso.datetime({ offset: true });

const doorEvent = z.object({
  id: z.int(),
  slug: z.string(),
  title: z.string(),
  event_date: instant,
  closes_at: instant.describe('From then a volunteer can only send scans, and a phone drops its list'),
  cancelled: z.boolean(),
  online: z.boolean().describe('Its guests have no tickets'),
});
export type DoorEvent = z.output<typeof doorEvent>;

/** GET /operator/door */
export const doorEventsAnswer = z.object({ status: ok, data: z.array(doorEvent).describe('Soonest first') });

const entry = z.object({
  id: z.string().describe('The scan’s, by which it is undone'),
  at: instant,
  by: z.string().nullable(),
});

const doorGuest = z.object({
  id: z.string(),
  ticket: z.string().nullable(),
  name: z.string(),
  company: z.string(),
  email: z.string(),
  standing: z.enum(['confirmed', 'not_confirmed', 'cancelled', 'gone']).describe('gone: take it off the list'),
  entry: entry.nullable().describe('Their first, if they are in'),
});
export type DoorGuest = z.output<typeof doorGuest>;

const counts = z.object({
  inside: z.int(),
  confirmed: z.int(),
  free_seats: z.int().nullable().describe('null when unlimited'),
  conflicts: z.int().describe('Guests let in twice, or without a seat'),
});
export type DoorCounts = z.output<typeof counts>;

/** GET /operator/events/{slug}/door */
export const doorListQuery = z.strictObject({
  since: instant
    .optional()
    .describe(
      'The `as_of` of an earlier answer: only who has changed since. An erased guest leaves only a whole list.',
    ),
});
export const doorListAnswer = z.object({
  status: ok,
  as_of: instant.describe('The server’s clock'),
  event: doorEvent,
  counts,
  guests: z.array(doorGuest),
});
export type DoorList = Omit<z.output<typeof doorListAnswer>, 'status'>;

const scanId = z.guid().describe('Made by the phone. Sent again, it changes nothing.');
const device = z.string().overwrite(cleanLine).max(40).default('').describe('Tells one phone from another');

const scan = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('entry'),
    id: scanId,
    guest_id: z.guid().optional(),
    ticket: z.string().max(40).optional().describe('For one that is not on the phone’s list'),
    at: instant,
    admitted: z
      .boolean()
      .describe('The phone has let them in, so it is kept whatever core finds. Otherwise it only asks.'),
  }),
  z.strictObject({ type: z.literal('undo'), id: scanId.describe('Of the entry') }),
]);
export type Scan = z.output<typeof scan>;

/** POST /operator/events/{slug}/door/scans. They are taken in order. */
export const scansRequest = z.strictObject({ device, scans: z.array(scan).max(SCANS_AT_ONCE) });
export type ScansRequest = z.output<typeof scansRequest>;

export const verdict = z.enum([
  'welcome',
  'already_in',
  'not_confirmed',
  'cancelled',
  'other_event',
  'unknown',
  'undone',
]);
export type Verdict = z.output<typeof verdict>;

const scanResult = z.object({
  id: z.string(),
  verdict,
  guest: doorGuest.nullable().describe('As they stand after all of them'),
});
export type ScanResult = z.output<typeof scanResult>;
export const scansAnswer = z.object({ status: ok, results: z.array(scanResult), counts });
export type Scanned = Omit<z.output<typeof scansAnswer>, 'status'>;

const seating = { id: scanId, device, raise_capacity: z.boolean().default(false).describe('Not for a volunteer') };
/** POST /operator/events/{slug}/door/admit. It answers as for one scan. */
export const admitRequest = z.strictObject({ ...seating, guest_id: z.guid() });
/** POST /operator/events/{slug}/door/walk-ins. The same. */
export const walkInRequest = newGuest.extend(seating);
export type DoorSeating = Omit<z.output<typeof admitRequest>, 'guest_id'>;

/** GET /operator/events/{slug}/door/conflicts */
export const conflictsAnswer = z.object({
  status: ok,
  data: z.array(
    z.object({
      guest: z.object({ id: z.string(), name: z.string(), company: z.string() }),
      scans: z.array(entry.extend({ device: z.string(), verdict })).describe('Oldest first'),
    }),
  ),
});
export type Conflict = z.output<typeof conflictsAnswer>['data'][number];

/** GET /operator/events/{slug}/door/volunteers; DELETE it with /{id} */
export const volunteersAnswer = z.object({
  status: ok,
  data: z.array(z.object({ id: z.string(), email: z.string(), signed_in_at: instant.nullable() })),
});
export type Volunteer = z.output<typeof volunteersAnswer>['data'][number];

/** POST /operator/events/{slug}/door/volunteers. For an address that is one already, it mails the link again. */
export const volunteerRequest = z.strictObject({ email: staffEmail });
export const volunteerAnswer = z.object({
  status: ok,
  url: z
    .string()
    .describe(
      'The link that is mailed. Its fragment is a token for POST /operator/sign-in/link, good again and again until the door closes.',
    ),
});
