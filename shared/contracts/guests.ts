// The routes of core's operator API for an event's guests.
import * as z from 'zod';
import { characterCount, cleanLine, cleanPhone, isDeliverable, isPhone, mendEmail } from '#shared/rules/typed-text.ts';
import { LANGUAGES } from '../language.ts';
import { registrationStatus } from './answers.ts';
import { FIELD_LIMITS } from './field-limits.ts';
import { registrationsQuery } from './operator-records.ts';
import { registrationRecord, unaccepted } from './records.ts';

const ok = z.literal(true);
const instant = z.iso.datetime({ offset: true });

const line = (what: string, limit: number) =>
  z
    .string(`Enter the ${what}.`)
    .overwrite(cleanLine)
    .refine((text) => characterCount(text) <= limit, `Shorten the ${what} to ${limit} characters.`);

const fullName = line('name', FIELD_LIMITS.name).min(1, 'Enter the name.');
const company = line('company', FIELD_LIMITS.company);
const jobTitle = line('job title', FIELD_LIMITS.jobTitle);
const phone = z
  .string()
  .overwrite(cleanPhone)
  .refine((text) => text === '' || isPhone(text), 'Enter one phone number, such as 0812 3456 7890 or +65 6123 4567.')
  .nullable()
  .transform((text) => text || null);
const email = z
  .string('Enter the email address.')
  .overwrite(mendEmail)
  .min(1, 'Enter the email address.')
  .refine(isDeliverable, 'Enter one email address, such as name@example.com.');

export const newGuest = z.strictObject({
  full_name: fullName,
  email,
  company: company.default(''),
  job_title: jobTitle.default(''),
  phone: phone.default(null),
  language: z
    .union([z.enum(LANGUAGES), z.literal('').transform(() => undefined)], 'The language is en or id.')
    .optional()
    .describe('Of their mail. Left out: that of the guest whose seat they take, or else the event’s own.'),
});
export type NewGuest = z.output<typeof newGuest>;

/** POST /operator/guests/{id}/details. A field that is left out stays. */
export const guestCorrection = z.strictObject({ full_name: fullName, company, job_title: jobTitle, phone }).partial();
export type GuestCorrection = z.output<typeof guestCorrection>;

const MAIL = 'Whether to mail them about it';
const RAISE = 'At a full event, raise the capacity by just the seats that this takes. Otherwise it is refused.';
const mail = z.boolean().default(true).describe(MAIL);
const seating = { mail, raise_capacity: z.boolean().default(false).describe(RAISE) };

/** POST /operator/guests/{id}/confirm */
export const seatingRequest = z.strictObject(seating);
export type Seating = z.output<typeof seatingRequest>;
/** POST /operator/events/{slug}/guests */
export const addGuestRequest = newGuest.extend(seating);
/** POST /operator/guests/{id}/transfer */
export const transferRequest = newGuest.extend({ mail });
/** POST /operator/guests/{id}/address */
export const addressRequest = z.strictObject({
  email,
  mail: mail.describe(`${MAIL}. Someone who is not confirmed is always mailed.`),
});
/** POST /operator/guests/{id}/remove */
export const removalRequest = z.strictObject({ mail: mail.describe(`${MAIL}, if they were confirmed`) });

export const guestChangeAnswer = z.object({
  status: ok,
  id: z.string().describe('The registration that stands now'),
  changed: z.boolean().describe('false when it had been done already'),
});
export type GuestChange = Omit<z.output<typeof guestChangeAnswer>, 'status'>;

export const invitationFate = z.enum(['open', 'accepted', 'turned_down', 'expired', 'ended']);
export type InvitationFate = z.output<typeof invitationFate>;

/** POST /operator/events/{slug}/guests/search. In a body, since proxies log URLs. */
export const guestSearchRequest = z.strictObject({
  search: line('search', 254).default('').describe('Each word must be in the name, the address or the company'),
  status: registrationStatus.optional().describe('Left out: every status'),
  invitation: z
    .enum([...invitationFate.options, 'any'])
    .optional()
    .describe('Only people who were invited. `ended` is withdrawn, or ended in some other way.'),
  page: z.int().min(1).max(1_000_000).default(1),
});
export type GuestSearch = z.output<typeof guestSearchRequest>;

const guest = registrationRecord.extend({
  ended_by: z.string().nullable().describe('The move that ended it, such as remove, transfer or readdress'),
  unaccepted,
  takes_over_seat: z.boolean().describe('A colleague offered them their own seat'),
  accept_by: instant.nullable().describe('While it can be accepted'),
});
export type Guest = z.output<typeof guest>;

const seats = z.object({ taken: z.int(), capacity: z.int().nullable() });
export type Seats = z.output<typeof seats>;

export const guestListAnswer = z.object({
  status: ok,
  data: z.array(guest).describe('Newest first; those who wait for a seat or a decision, oldest first'),
  total: z.int(),
  counts: z.record(registrationStatus, z.int()).describe('Of those that the search finds'),
  invitations: z.record(invitationFate, z.int()).describe('Likewise'),
  questions: z.array(z.string()).describe('The keys of the event’s questions, in their order'),
  seats,
});
export type GuestList = Omit<z.output<typeof guestListAnswer>, 'status'>;

const fieldChange = z.object({ field: z.string(), from: z.string().nullable(), to: z.string().nullable() });
export type FieldChange = z.output<typeof fieldChange>;

export const staffChange = z.enum([
  'added',
  'imported',
  'edited',
  'admitted',
  'removed',
  'released',
  'resent',
  'transferred',
  'received',
  'readdressed',
  'continued',
  'approved',
  'declined',
  'invited',
  // By the guest, on their own page.
  'own_edit',
  'own_offer',
  'own_transfer',
  'own_receipt',
]);
export type StaffChange = z.output<typeof staffChange>;

const timelineEntry = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('staff'),
    at: instant,
    what: staffChange,
    by: z.string().nullable().describe('null for the command line, and for what the guest did (`own_…`)'),
    changes: z.array(fieldChange),
    other: z.object({ id: z.string(), email: z.string() }).nullable().describe('The registration before or after it'),
  }),
  z.object({
    type: z.literal('own'),
    at: instant,
    what: z.enum(['registered', 'offered', 'verified', 'confirmed', 'ended']),
  }),
  z.object({
    type: z.literal('attendance'),
    at: instant,
    what: z.enum(['door', 'link', 'import', 'staff', 'undone', 'certified', 'withdrawn']),
    by: z.string().nullable(),
  }),
  z.object({
    type: z.literal('mail'),
    at: instant,
    kind: z.string(),
    subject: z.string().nullable().describe('Of a message that staff wrote'),
    state: z.enum(['queued', 'failing', 'sent', 'skipped', 'opted_out', 'failed']),
    cause: z.string().nullable(),
  }),
]);
export type TimelineEntry = z.output<typeof timelineEntry>;

export const guestAnswer = z.object({
  status: ok,
  guest,
  hold_ends_at: instant.nullable(),
  place_in_line: z.int().nullable(),
  questions: guestListAnswer.shape.questions,
  seats,
  timeline: z.array(timelineEntry).describe('Oldest first'),
});
export type GuestDetails = Omit<z.output<typeof guestAnswer>, 'status'>;

/** POST /operator/events/{slug}/guests/import, with the file as the body. */
export const importQuery = z.strictObject({
  dry_run: z.stringbool().default(false).describe('true gives each row’s fate, and changes nothing'),
  mail: z.stringbool().default(true).describe(MAIL),
  raise_capacity: z.stringbool().default(false).describe(RAISE),
  up_to: z.coerce
    .number<string>()
    .int()
    .min(1)
    .optional()
    .describe('With `raise_capacity`: the most that the capacity may become'),
  sheet: z.string().optional().describe('Left out: the first that lists guests'),
  progress: z.stringbool().default(false).describe('Answer in lines of JSON: `{done, total}` each, then the answer'),
});
export type ImportOptions = z.output<typeof importQuery>;

const importedRow = z.object({
  row: z.int().describe('As a spreadsheet numbers it'),
  fate: z.enum(['add', 'confirm', 'already', 'repeat', 'left', 'no_seat', 'invalid']),
  full_name: z.string(),
  email: z.string(),
  company: z.string(),
  job_title: z.string(),
  phone: z.string().nullable(),
  note: z.string().nullable(),
});
export type ImportedRow = z.output<typeof importedRow>;
export type Fate = ImportedRow['fate'];

export const importAnswer = z.object({
  status: ok,
  imported: z.boolean(),
  sheet: z.string().nullable(),
  sheets: z.array(z.string()).describe('Every sheet that lists guests'),
  columns: z.array(z.object({ heading: z.string(), field: z.string().nullable().describe('null: not read') })),
  rows: z.array(importedRow),
  seats,
});
export type ImportReport = Omit<z.output<typeof importAnswer>, 'status'>;

export const importProgress = z.object({ done: z.int(), total: z.int() });
export type ImportProgress = z.output<typeof importProgress>;

/** GET /operator/exports/demo-requests and /operator/exports/partners */
export const downloadQuery = registrationsQuery.pick({ since: true }).extend({
  format: z.enum(['xlsx', 'csv', 'json']).default('xlsx'),
  delimiter: z.enum([',', ';', 'tab']).default(',').describe('For CSV'),
});
export type DownloadQuery = z.output<typeof downloadQuery>;
/** GET /operator/exports/registrations */
export const registrationsDownloadQuery = registrationsQuery.omit({ after: true }).extend(downloadQuery.shape);
