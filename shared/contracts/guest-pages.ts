// What a guest's own page and an invitation's page are answered. Browser code imports only the types.
import * as z from 'zod';
import { LANGUAGES } from '../language.ts';
import { linkSituation } from './answers.ts';
import { answersSchema, questionSchema } from './questions.ts';

const instant = z.iso.datetime({ offset: true });

const person = {
  status: z.literal(true),
  situation: linkSituation,
  guest: z.object({
    fullname: z.string(),
    business_email: z.string(),
    mobile_phone: z.string().nullable(),
    company_organization: z.string(),
    job_title: z.string(),
  }),
  questions: z.array(questionSchema),
};

const ticket = z.object({
  code: z.string(),
  qr_path: z.string().describe('SVG path data, with no quiet zone'),
  qr_size: z.int().describe('Modules on a side'),
});
export type ShownTicket = z.output<typeof ticket>;

/** GET /api/guest/{token}, and every change that is posted beneath it. */
export const guestPageAnswer = z.object({
  ...person,
  answers: answersSchema,
  consents: z
    .array(z.object({ key: z.string(), wording: z.string(), given_at: instant, withdrawn_at: instant.nullable() }))
    .describe('Each that they ever gave, though its question may have gone. One can be withdrawn at any time.'),
  ticket: ticket.optional().describe('For a confirmed guest of an event with a venue'),
  certificate: z
    .object({ page: z.string(), pdf: z.string() })
    .optional()
    .describe('The paths of the page that verifies it and of its file, while it stands'),
  can_edit: z.boolean(),
  can_pass_on: z.boolean(),
  passing_to: z.string().nullable().describe('The address that their seat is on offer to'),
  materials: z.array(z.object({ label: z.string(), url: z.string() })).describe('Once the event is over'),
});
export type GuestPage = z.output<typeof guestPageAnswer>;

/** GET and POST /api/invitation/{token}. It can be accepted while `situation.next` is `accept`. */
export const invitationAnswer = z.object({
  ...person,
  passed_by: z.string().nullable().describe('The address of the colleague whose seat it is. null when staff invited.'),
  accept_by: instant.nullable(),
  needs_approval: z.boolean(),
});
export type Invitation = z.output<typeof invitationAnswer>;

/** GET and POST /api/join/{token}. */
export const joinAnswer = z.object({
  status: z.literal(true),
  situation: linkSituation,
  is_confirmed: z.boolean(),
  meeting_url: z.string().nullable().describe('The event’s present join_url, for a confirmed guest'),
  timing: z.enum(['early', 'now', 'late']).describe('Joining counts as attendance only at `now`'),
  counts_from: instant,
  attended: z.boolean(),
});
export type Joining = z.output<typeof joinAnswer>;

const certified = z.object({
  language: z.enum(LANGUAGES),
  name: z.string(),
  event_title: z.string(),
  event_date: instant,
  end_date: instant.nullable(),
  time_zone: z.string(),
  hours: z.number(),
  issuer: z.string(),
  issued_at: instant,
});
export type Certified = z.output<typeof certified>;

/** GET /api/certificate/{token}. */
export const certificateAnswer = z.object({
  status: z.literal(true),
  certificate: certified.nullable().describe('As it was issued. null once it is withdrawn.'),
});
export type Verification = z.output<typeof certificateAnswer>;

export const heldCertificate = certified.extend({ withdrawn_at: instant.nullable() });
