// An invitation, or a colleague's offer of a seat, is stored as a registration. It counts as one only once accepted.
import { sql } from 'kysely';
import type { Unaccepted } from '#shared/contracts/records.ts';

/** Staff who give such a person a seat accept for them. */
export const UNACCEPTED = sql<Unaccepted>`(case
  when verified_at is not null or confirmed_at is not null then null
  when invited_at is not null then 'invitation'
  when passed_from is not null then 'seat'
end)`;

// Not `is null` of the above, which the planner would take to be true of almost no row.
export const HAS_REGISTERED = sql<boolean>`(
  (invited_at is null and passed_from is null) or verified_at is not null or confirmed_at is not null
)`;

export const REGISTERED_AT = sql<Date>`(case
  when invited_at is null and passed_from is null then created_at else least(verified_at, confirmed_at)
end)`;
