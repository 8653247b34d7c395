import { sql } from 'kysely';
import type { FieldChange, GuestChange, GuestCorrection } from '#shared/contracts/guests.ts';
import type { Db, RegistrationRow, Tx } from '../db/schema.ts';
import type { Actor } from '../staff/actor.ts';
import { auditAtDesk, withGuest } from './desk.ts';
import { noteChanges } from './note-changes.ts';

const DETAILS = ['full_name', 'company', 'job_title', 'phone'] as const;
type Details = Required<GuestCorrection>;
export type Correction = { id: string; details: Details; changes: FieldChange[] };

export function detailsOf({ fullname, company, job_title, phone }: RegistrationRow): Details {
  return { full_name: fullname, company, job_title, phone };
}

export function correctionOf(guest: RegistrationRow, wanted: GuestCorrection): Correction {
  const before = detailsOf(guest);
  const {
    full_name = before.full_name,
    company = before.company,
    job_title = before.job_title,
    phone = before.phone,
  } = wanted;
  const details = { full_name, company, job_title, phone };
  const changes = DETAILS.filter((field) => details[field] !== before[field]).map((field) => ({
    field,
    from: before[field],
    to: details[field],
  }));
  return { id: guest.id, details, changes };
}

export async function writeCorrections(tx: Tx, corrections: Correction[]): Promise<void> {
  const rows = corrections.filter(({ changes }) => changes.length > 0).map(({ id, details }) => ({ id, ...details }));
  if (rows.length === 0) return;
  await sql`
    update registrations
    set fullname = given.full_name, company = given.company, job_title = given.job_title, phone = given.phone
    from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
      as given(id uuid, full_name text, company text, job_title text, phone text)
    where registrations.id = given.id and registrations.id = any(${rows.map(({ id }) => id)}::uuid[])
  `.execute(tx);
}

/** Corrects one registration's name, company, job title or phone, with its timeline and the audit log. */
export function correctGuest(db: Db, actor: Actor, id: string, wanted: GuestCorrection): Promise<GuestChange> {
  return withGuest(db, id, { actor }, async (desk, guest) => {
    const correction = correctionOf(guest, wanted);
    const { changes } = correction;
    if (changes.length === 0) return { id, changed: false };
    await writeCorrections(desk.tx, [correction]);
    await noteChanges(desk.tx, actor, [{ id, what: 'edited', changes }]);
    await auditAtDesk(desk, 'guest.edited', id, { fields: changes.map(({ field }) => field) });
    return { id, changed: true };
  });
}
