import type { OutboxRow } from '#server/core/db/schema.ts';
import type { DeliverySubject } from '#server/core/outbox/subjects.ts';

export type WebhookPayload = { type: string; timestamp: string; data: object };

function dataOf(subject: DeliverySubject): object {
  if ('lead' in subject) {
    const { position: _, ...lead } = subject.lead;
    return lead;
  }
  const { id, status, fullname, email, phone, company, job_title, attribution, created_at } = subject.registration;
  const { slug, title, event_date } = subject.event;
  const event = { id: subject.event.id, slug, title, event_date };
  return { id, status, fullname, email, phone, company, job_title, attribution, created_at, event };
}

export function webhookPayload(delivery: OutboxRow, subject: DeliverySubject): WebhookPayload {
  return { type: delivery.kind, timestamp: delivery.created_at.toISOString(), data: dataOf(subject) };
}
