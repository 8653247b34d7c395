// Registrations and leads as staff get them, in exports and in webhooks.
import * as z from 'zod';
import { registrationStatus } from './answers.ts';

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

export const registrationRecord = z.object({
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
export type RegistrationRecord = z.output<typeof registrationRecord>;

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
});
export type LeadRecord = z.output<typeof leadRecord>;
