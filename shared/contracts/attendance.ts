// Staff's calls about who attended, and their certificates. Browser code imports only the types.
import * as z from 'zod';
import { LANGUAGES } from '../language.ts';
import { characterCount, cleanLine } from '../rules/typed-text.ts';

const ok = z.literal(true);
const instant = z.iso.datetime({ offset: true });

const line = (most: number): z.ZodType<string, string> =>
  z
    .string()
    .max(10 * most, `Use at most ${most} characters.`)
    .transform((text) => cleanLine(text).normalize())
    .refine((text) => text !== '', 'This cannot be empty.')
    .refine((text) => characterCount(text) <= most, `Use at most ${most} characters.`);

const title = line(200).optional().describe('For the certificate only, where the font cannot draw the event’s');

export const certificateState = z.enum(['due', 'respell', 'sending', 'sent', 'failed', 'withdrawn']);
export type CertificateState = z.output<typeof certificateState>;

export const attendanceSearch = z.object({
  search: z.string().max(254).transform(cleanLine).default(''),
  show: z.enum(['attended', 'absent', ...certificateState.options]).optional(),
  page: z.int().min(1).max(1_000_000).default(1),
});
export type AttendanceSearch = z.output<typeof attendanceSearch>;

const attendee = z.object({
  id: z.string(),
  full_name: z.string(),
  email: z.string(),
  attended_at: instant.nullable(),
  certificate: certificateState.nullable(),
  certificate_name: z.string().nullable(),
});
export type Attendee = z.output<typeof attendee>;

export const attendanceAnswer = z.object({
  status: ok,
  has_begun: z.boolean(),
  hours: z.number().nullable(),
  needs_title: z.boolean().describe('The font cannot draw the event’s title, so sending needs a `title`'),
  counts: z.record(z.enum(['attended', 'absent', ...certificateState.options]), z.int()),
  total: z.int().describe('Of the guests that match'),
  data: z.array(attendee).describe('Confirmed guests, by name'),
});
export type Attendance = z.output<typeof attendanceAnswer>;

export const attendanceImportQuery = z.object({ dry_run: z.stringbool().default(false) });

const attendanceRow = z.object({
  row: z.int().describe('The first that names this address'),
  sheet: z.string().nullable(),
  name: z.string(),
  email: z.string(),
  fate: z.enum(['marked', 'already', 'not_confirmed', 'not_listed', 'absent', 'no_address']),
});
export type AttendanceRow = z.output<typeof attendanceRow>;

export const attendanceImportAnswer = z.object({ status: ok, imported: z.boolean(), rows: z.array(attendanceRow) });
export type AttendanceReport = z.output<typeof attendanceImportAnswer>;

export const attendeeParams = z.object({ id: z.guid() });
export const markRequest = z.object({ attended: z.boolean() });

export const certificatesRequest = z.object({ title });
export const sampleQuery = z.object({ title, language: z.enum(LANGUAGES).default('en') });
export const certificatesAnswer = z.object({ status: ok, queued: z.int(), to_respell: z.int() });
export type CertificatesSent = z.output<typeof certificatesAnswer>;

export const certificateRequest = z.object({
  name: line(100).optional().describe('For the certificate only'),
  title,
});
export type CertificateRequest = z.output<typeof certificateRequest>;

export const certificateMailAnswer = z.object({ status: ok, subject: z.string(), html: z.string() });
export type CertificateMail = z.output<typeof certificateMailAnswer>;
