import type { OutboxRow } from '#server/core/db/schema.ts';
import { toLeadRecord, toRegistrationRecord } from '#server/core/exports/records.ts';
import type { DeliverySubject } from '#server/core/outbox/subjects.ts';
import type { WebhookPayload } from '#shared/contracts/webhooks.ts';

/** Tells of the moment that caused it: a confirmation delivered after the cancellation still says confirmed. An attendance that has been undone is not told. */
export function payloadOf({ kind, created_at }: OutboxRow, subject: DeliverySubject): WebhookPayload | undefined {
  const timestamp = created_at.toISOString();
  if ('leads' in subject) return { type: 'lead.created', timestamp, data: toLeadRecord(subject.leads[0]) };
  const record = toRegistrationRecord(subject.registration, subject.event);
  switch (kind) {
    case 'registration.confirmed':
      return { type: kind, timestamp, data: { ...record, status: 'confirmed', ended_at: null, end_reason: null } };
    case 'registration.cancelled':
      return { type: kind, timestamp, data: { ...record, status: 'cancelled' } };
    case 'registration.attended': {
      const attended_at = subject.registration.attended_at?.toISOString();
      return attended_at === undefined ? undefined : { type: kind, timestamp, data: { ...record, attended_at } };
    }
    default:
      throw new Error(`This release cannot write a webhook of kind ${kind}`);
  }
}
