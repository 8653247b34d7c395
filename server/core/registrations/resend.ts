import { sql } from 'kysely';
import type { Db, RegistrationRow } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { claimKey, isKeyClaimed } from '../idempotency.ts';
import { enqueue } from '../outbox/enqueue.ts';
import { IS_LIVE } from './seats.ts';

const MINUTE = 60_000;
const RESEND_GAP = 5 * MINUTE;
const RESEND_WINDOW = 24 * 60 * MINUTE;
const RESENDS_PER_WINDOW = 3;
const RECIPIENT_LOCKS = 2;

export type Resend = { outcome: 'queued' | 'not_registered' } | { outcome: 'too_soon'; retryAfterSeconds: number };

/** The pending or confirmed registration of an address. */
export async function findSeatHolder(
  db: Db,
  eventId: number,
  email: string,
): Promise<Pick<RegistrationRow, 'id' | 'status'> | undefined> {
  const { rows } = await sql<Pick<RegistrationRow, 'id' | 'status'>>`
    select id, status from registrations where lower(email) = lower(${email}) and event_id = ${eventId} and ${IS_LIVE}
  `.execute(db);
  return rows.find((row) => row.status !== 'waiting');
}

/** Anyone may ask on anyone's behalf, so the limit is on the recipient, across all events. */
export function resendMail(db: Db, eventId: number, email: string, idempotencyKey?: string): Promise<Resend> {
  return db.transaction().execute(async (tx): Promise<Resend> => {
    await sql`select pg_advisory_xact_lock(${RECIPIENT_LOCKS}, hashtext(${email}))`.execute(tx);
    if (idempotencyKey && (await isKeyClaimed(tx, idempotencyKey))) return { outcome: 'queued' };
    const registration = await findSeatHolder(tx, eventId, email);
    if (!registration) return { outcome: 'not_registered' };

    const { rows: recent } = await sql<{ age: number }>`
      select (extract(epoch from clock_timestamp() - created_at) * 1000)::float8 as age from outbox
      where resent and created_at > ${fromNow(-RESEND_WINDOW)}
        and registration_id in (select id from registrations where lower(email) = lower(${email}) and ${IS_LIVE})
      order by age
    `.execute(tx);
    const wait = Math.max(
      RESEND_GAP - (recent[0]?.age ?? Infinity),
      RESEND_WINDOW - (recent[RESENDS_PER_WINDOW - 1]?.age ?? Infinity),
    );
    if (wait > 0) return { outcome: 'too_soon', retryAfterSeconds: Math.ceil(wait / 1000) };

    if (idempotencyKey) await claimKey(tx, idempotencyKey);
    await enqueue(tx, registration.status === 'confirmed' ? 'confirmed' : 'confirm', [registration.id], {
      resent: true,
    });
    return { outcome: 'queued' };
  });
}
