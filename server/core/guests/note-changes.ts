import { sql } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { FieldChange, StaffChange } from '#shared/contracts/guests.ts';
import type { Tx } from '../db/schema.ts';
import type { Actor } from '../staff/actor.ts';

export type Note = { id: string; what: StaffChange; changes?: FieldChange[]; other?: string };

export const statusChange = (from: RegistrationStatus, to: RegistrationStatus): FieldChange => ({
  field: 'status',
  from,
  to,
});

/** Adds to the timelines of these registrations. */
export async function noteChanges(tx: Tx, { staff }: Actor, notes: Note[]): Promise<void> {
  if (notes.length === 0) return;
  await sql`
    insert into guest_changes (registration_id, staff_email, what, changes, other_id)
    select id, ${staff?.email ?? null}, what, coalesce(changes, '[]'), other
    from jsonb_to_recordset(${JSON.stringify(notes)}::text::jsonb) as note(id uuid, what text, changes jsonb, other uuid)
  `.execute(tx);
}
