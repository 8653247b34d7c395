import { sql } from 'kysely';
import type { Tx } from '../db/schema.ts';

/** Reserved, so nobody has an address there, and the worker sends nothing to it. */
const PLACEHOLDER_DOMAIN = 'sample.invalid';
const PLACEHOLDER_ADDRESS = `seat-%@${PLACEHOLDER_DOMAIN}`;

export const IS_PLACEHOLDER = sql<boolean>`(email like ${PLACEHOLDER_ADDRESS})`;

export function isPlaceholder(email: string): boolean {
  return email.endsWith(`@${PLACEHOLDER_DOMAIN}`);
}

export async function addPlaceholders(tx: Tx, eventId: number, seats: number): Promise<void> {
  await sql`
    insert into registrations (event_id, status, fullname, email, company, job_title, seated_at, confirmed_at, reminded_at)
    select ${eventId}, 'confirmed', 'Sample seat ' || n, 'seat-' || n || ${`@${PLACEHOLDER_DOMAIN}`},
           'Sample', 'Sample', now(), now(), now()
    from generate_series(1, ${seats}::integer) n
  `.execute(tx);
}

/** Needs the event locked. */
export async function removePlaceholders(tx: Tx, eventId: number): Promise<void> {
  await tx
    .deleteFrom('registrations')
    .where('event_id', '=', eventId)
    .where('email', 'like', PLACEHOLDER_ADDRESS)
    .execute();
}

export async function hasRealRegistrants(tx: Tx, eventId: number): Promise<boolean> {
  const rows = await tx
    .selectFrom('registrations')
    .select('id')
    .where('event_id', '=', eventId)
    .where('email', 'not like', PLACEHOLDER_ADDRESS)
    .limit(1)
    .execute();
  return rows.length > 0;
}
