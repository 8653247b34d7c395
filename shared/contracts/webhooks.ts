// What the worker posts to WEBHOOK_URL.
import * as z from 'zod';
import { leadRecord, registrationRecord } from './records.ts';

const timestamp = z.iso.datetime().describe('When it happened, not when it was sent');

export const leadCreatedWebhook = z.object({ type: z.literal('lead.created'), timestamp, data: leadRecord });

export const registrationConfirmedWebhook = z.object({
  type: z.literal('registration.confirmed'),
  timestamp,
  data: registrationRecord.extend({ status: z.literal('confirmed'), ended_at: z.null(), end_reason: z.null() }),
});

export const registrationCancelledWebhook = z.object({
  type: z.literal('registration.cancelled'),
  timestamp,
  data: registrationRecord.extend({ status: z.literal('cancelled') }),
});

export const registrationAttendedWebhook = z.object({
  type: z.literal('registration.attended'),
  timestamp,
  data: registrationRecord.extend({ attended_at: z.iso.datetime() }),
});

export const personErasedWebhook = z.object({
  type: z.literal('person.erased'),
  timestamp,
  data: z.object({ email: z.string() }),
});

export const webhookPayload = z.discriminatedUnion('type', [
  leadCreatedWebhook,
  registrationConfirmedWebhook,
  registrationCancelledWebhook,
  registrationAttendedWebhook,
  personErasedWebhook,
]);
export type WebhookPayload = z.output<typeof webhookPayload>;
