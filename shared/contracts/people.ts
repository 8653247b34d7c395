// A person is an address, and a company is a domain. Neither is stored: both are read from registrations and leads.
import * as z from 'zod';
import { characterCount, cleanLine, cleanPhone, isPhone } from '#shared/rules/typed-text.ts';
import { registrationStatus } from './answers.ts';
import { FIELD_LIMITS } from './field-limits.ts';
import { heldCertificate } from './guest-pages.ts';
import { leadNote, leadState, searchText } from './leads.ts';
import { storedAnswer } from './questions.ts';
import { leadRecord, registrationRecord, unaccepted } from './records.ts';

const ok = z.literal(true);
const instant = z.iso.datetime({ offset: true });

export const PEOPLE_PER_PAGE = 50;
/** Of registrations, and as many of leads. */
export const MOST_COMPANY_RECORDS = 2000;

const person = z.object({
  id: z.string().describe('Of their newest registration or lead. That of any other names them too.'),
  email: z.string(),
  full_name: z.string().describe('Empty for someone who was only invited, by their address'),
  company: z.string(),
  job_title: z.string(),
  domain: z.string().nullable().describe('null for a free-mail address'),
  last_seen_at: instant,
  registrations: z.array(
    z.object({
      id: z.string(),
      event_slug: z.string(),
      event_title: z.string(),
      event_date: instant,
      status: registrationStatus,
      ended_by: z.string().nullable(),
      unaccepted,
      attended_at: instant.nullable(),
      created_at: instant,
    }),
  ),
  leads: z.array(
    leadRecord.pick({ id: true, kind: true, product: true, created_at: true }).extend({ state: leadState }),
  ),
});
export type Person = z.output<typeof person>;

/** POST /operator/people/search */
export const peopleSearchRequest = z.strictObject({ search: searchText });
export const peopleSearchAnswer = z.object({
  status: ok,
  data: z.array(person),
  more: z.boolean().describe('Whether a narrower search may find others'),
});
export type FoundPeople = Omit<z.output<typeof peopleSearchAnswer>, 'status'>;

const companySummary = z.object({
  domain: z.string(),
  name: z.string().describe('As most of its people give it'),
  people: z.int(),
  confirmed: z.int().describe('People with a confirmed seat at any event'),
  attended: z.int().describe('People who attended any event'),
  asked_for_demo: z.int(),
  applied_as_partner: z.int(),
  partial: z.boolean().describe(`Only its newest ${MOST_COMPANY_RECORDS} registrations and leads were read`),
});
export type CompanySummary = z.output<typeof companySummary>;

const detail = z.enum(['full_name', 'company', 'job_title', 'phone']);
export type Detail = z.output<typeof detail>;

/** GET /operator/people/{id} */
export const personAnswer = z.object({
  status: ok,
  data: person,
  details: z.record(detail, z.array(z.string())).describe('Each value that their records hold, newest first'),
  company: companySummary.nullable(),
});
export type PersonPage = Omit<z.output<typeof personAnswer>, 'status'>;

/** GET /operator/companies/{domain} */
export const companyQuery = z.strictObject({
  page: z.coerce.number('The page must be a whole number from 1.').int().min(1).default(1),
});
export const companyAnswer = z.object({
  status: ok,
  data: companySummary,
  events: z.array(
    z.object({
      slug: z.string(),
      title: z.string(),
      event_date: instant,
      registered: z.int(),
      confirmed: z.int(),
      attended: z.int(),
    }),
  ),
  people: z.array(person).describe('Those who sent a request first'),
  per_page: z.int(),
});
export type CompanyPage = Omit<z.output<typeof companyAnswer>, 'status'>;

function line(name: string, limit: number) {
  return z
    .string()
    .overwrite(cleanLine)
    .min(1, `Give the ${name}.`)
    .refine((text) => characterCount(text) <= limit, `The ${name} can have at most ${limit} characters.`);
}

/** POST /operator/people/{id}/correct */
export const correctionRequest = z
  .strictObject({
    full_name: line('name', FIELD_LIMITS.name),
    company: line('company', FIELD_LIMITS.company),
    job_title: line('job title', FIELD_LIMITS.jobTitle),
    phone: z
      .string()
      .overwrite(cleanPhone)
      .refine((phone) => phone === '' || isPhone(phone), 'Give 6 to 17 digits, with or without a + in front.')
      .describe('Empty removes it'),
  })
  .partial()
  .refine((correction) => Object.keys(correction).length > 0, 'Change at least one detail.');
export type Correction = z.output<typeof correctionRequest>;

export const correctionAnswer = z.object({
  status: ok,
  registrations: z.int().describe('Those that changed'),
  leads: z.int(),
});
export type Corrected = Omit<z.output<typeof correctionAnswer>, 'status'>;

const note = leadNote.pick({ text: true, created_at: true });

/** POST /operator/people/{id}/hand-over */
export const handOverAnswer = z.object({
  status: ok,
  data: z.object({
    email: z.string(),
    held_by: z.string(),
    made_at: instant,
    opted_out_at: instant.nullable().describe('Of messages to guests'),
    registrations: z.array(
      registrationRecord.extend({
        seated_at: instant.nullable(),
        verified_at: instant.nullable(),
        reminded_at: instant.nullable(),
        approved_at: instant.nullable(),
        invited_at: instant.nullable(),
        attended_at: instant.nullable(),
        check_ins: z.array(
          z.object({ source: z.string(), verdict: z.string(), at: instant, undone_at: instant.nullable() }),
        ),
        certificate: heldCertificate.nullable(),
        changes: z
          .array(z.object({ field: z.string(), from: z.string().nullable(), to: z.string().nullable(), at: instant }))
          .describe('What their details and answers were before'),
        answers_as_given: z.record(z.string(), storedAnswer).describe('With the wording and the times'),
      }),
    ),
    leads: z.array(leadRecord.extend({ state: leadState, notes: z.array(note) })),
    mentions: z.array(note).describe('Other people’s messages, and notes on other leads, that hold the address'),
    deliveries: z.array(
      z.object({
        record_id: z.string(),
        channel: z.string(),
        kind: z.string(),
        subject: z.string().nullable().describe('Of a message to guests'),
        status: z.string(),
        created_at: instant,
      }),
    ),
    staff_actions: z.array(z.object({ record_id: z.string(), action: z.string(), created_at: instant })),
  }),
});
export type HandOver = z.output<typeof handOverAnswer>['data'];
