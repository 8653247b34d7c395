// Registrations and leads as staff get them, in exports and in webhooks.
import * as z from 'zod';
import { LANGUAGES } from '../language.ts';
import { registrationStatus } from './answers.ts';
import { answersSchema } from './questions.ts';

const instant = z.iso.datetime({ offset: true });
const campaignValue = z.string().nullable();

const campaign = {
  utm_source: campaignValue,
  utm_medium: campaignValue,
  utm_campaign: campaignValue,
  utm_term: campaignValue,
  utm_content: campaignValue,
  referrer_host: campaignValue.default(null).describe('The site that the visit came from'),
};

const language = z.enum(LANGUAGES).optional().describe('That they used, unless it was English');

export const CAMPAIGN_FIELDS = Object.keys(campaign);

/** What every registration has. */
export const basicRegistration = z.object({
  id: z.string(),
  event_slug: z.string(),
  event_title: z.string().describe('As it is now'),
  status: registrationStatus,
  full_name: z.string(),
  email: z.string(),
  phone: z.string().nullable(),
  company: z.string(),
  job_title: z.string(),
  created_at: instant,
  confirmed_at: instant.nullable(),
  ended_at: instant.nullable().describe('When it expired or was cancelled'),
  end_reason: z.enum(['hold_lapsed', 'no_such_mailbox', 'by_registrant', 'event_cancelled']).nullable(),
  ...campaign,
});

const consent = z.object({
  key: z.string(),
  wording: z.string().describe('The words that they agreed to'),
  given_at: instant,
  withdrawn_at: instant.nullable(),
});
export type Consent = z.output<typeof consent>;

/** Each of the further fields is absent from a registration that has nothing to put in it. */
export const registrationRecord = basicRegistration.extend({
  invited_at: instant.optional().describe('When staff invited them'),
  attended_at: instant.optional().describe('When they came or joined; the event’s start if staff marked it afterwards'),
  language,
  answers: answersSchema.optional(),
  answer_labels: z.record(z.string(), z.string()).optional().describe('By key: each question as it was put to them'),
  consents: z.array(consent).optional(),
});
export type RegistrationRecord = z.output<typeof registrationRecord>;

/** Which of the two a registration began as, for as long as its person has not accepted. */
export const unaccepted = z
  .enum(['invitation', 'seat'])
  .nullable()
  .describe('An invitation, or a colleague’s offer of a seat, that was not accepted and so is no registration');
export type Unaccepted = z.output<typeof unaccepted>;

export const leadRecord = z.object({
  id: z.string(),
  kind: z.enum(['demo', 'partner']),
  full_name: z.string(),
  email: z.string(),
  phone: z.string(),
  company: z.string(),
  job_title: z.string(),
  product: z.string().nullable().describe('null for a partner application'),
  message: z.string(),
  created_at: instant,
  consent: z.boolean().describe('To marketing mail'),
  consented_at: instant.nullable(),
  consent_wording: z.string().nullable().describe('The words that they agreed to'),
  ...campaign,
  language,
});
export type LeadRecord = z.output<typeof leadRecord>;
