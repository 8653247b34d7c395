import { sql } from 'kysely';
import type { OutboxRow, Tx } from '../db/schema.ts';

export type RecordIds = { registrations?: string[]; leads?: string[] };
export type DeletedDelivery = Pick<OutboxRow, 'message_id' | 'digest_id' | 'status' | 'attempts'>;

/**
 * Deletes them with their deliveries and remembered answers. A queued job holds only a delivery's number, and does
 * nothing once that is gone. Needs `lockEvent` for the events of the registrations.
 */
export async function deleteRecords(tx: Tx, { registrations = [], leads = [] }: RecordIds): Promise<DeletedDelivery[]> {
  // Locked before their deliveries, as a worker locks them, and so that none is added meanwhile.
  await sql`select from registrations where id = any(${registrations}::uuid[]) for update`.execute(tx);
  const { rows } = await sql<DeletedDelivery>`
    delete from outbox where registration_id = any(${registrations}::uuid[]) or lead_id = any(${leads}::uuid[])
    returning message_id, digest_id, status, attempts
  `.execute(tx);
  await sql`update registrations set passed_from = null where passed_from = any(${registrations}::uuid[])`.execute(tx);
  await sql`delete from registrations where id = any(${registrations}::uuid[])`.execute(tx);
  await sql`delete from leads where id = any(${leads}::uuid[])`.execute(tx);
  await sql`
    delete from idempotent_answers
    where coalesce(answer ->> 'registrationId', answer ->> 'leadId') = any(${[...registrations, ...leads]}::text[])
  `.execute(tx);
  return rows;
}
