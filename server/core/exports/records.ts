import type { Attribution } from '#shared/contracts/attribution.ts';
import type { StoredAnswers } from '#shared/contracts/questions.ts';
import type { LeadRecord, RegistrationRecord } from '#shared/contracts/records.ts';
import type { EventRow, LeadRow, RegistrationRow } from '../db/schema.ts';
import { languageField } from '../translations/words.ts';

function campaignOf(attribution: Attribution): Record<keyof Attribution, string | null> {
  return {
    utm_source: attribution.utm_source ?? null,
    utm_medium: attribution.utm_medium ?? null,
    utm_campaign: attribution.utm_campaign ?? null,
    utm_term: attribution.utm_term ?? null,
    utm_content: attribution.utm_content ?? null,
    referrer_host: attribution.referrer_host ?? null,
  };
}

function answersOf(stored: StoredAnswers): Pick<RegistrationRecord, 'answers' | 'answer_labels' | 'consents'> {
  const entries = Object.entries(stored);
  if (entries.length === 0) return {};
  const consents = entries.flatMap(([key, { label, given_at, withdrawn_at = null }]) =>
    given_at ? [{ key, wording: label, given_at, withdrawn_at }] : [],
  );
  return {
    answers: Object.fromEntries(entries.map(([key, { value }]) => [key, value])),
    answer_labels: Object.fromEntries(entries.map(([key, { label }]) => [key, label])),
    ...(consents.length > 0 && { consents }),
  };
}

export function toRegistrationRecord(
  row: RegistrationRow,
  event: Pick<EventRow, 'slug' | 'title'>,
): RegistrationRecord {
  return {
    id: row.id,
    event_slug: event.slug,
    event_title: event.title,
    status: row.status,
    full_name: row.fullname,
    email: row.email,
    phone: row.phone,
    company: row.company,
    job_title: row.job_title,
    created_at: row.created_at.toISOString(),
    confirmed_at: row.confirmed_at?.toISOString() ?? null,
    ended_at: row.ended_at?.toISOString() ?? null,
    end_reason: row.end_reason,
    ...campaignOf(row.attribution),
    ...(row.invited_at && { invited_at: row.invited_at.toISOString() }),
    ...(row.attended_at && { attended_at: row.attended_at.toISOString() }),
    ...languageField(row.language),
    ...answersOf(row.answers),
  };
}

export function toLeadRecord(row: LeadRow): LeadRecord {
  return {
    id: row.id,
    kind: row.kind,
    full_name: row.full_name,
    email: row.email,
    phone: row.phone,
    company: row.company,
    job_title: row.job_title,
    product: row.product,
    message: row.message,
    created_at: row.created_at.toISOString(),
    consent: row.consented_at !== null,
    consented_at: row.consented_at?.toISOString() ?? null,
    consent_wording: row.consent_wording,
    ...campaignOf(row.attribution),
    ...languageField(row.language),
  };
}
