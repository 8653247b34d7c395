import { sql } from 'kysely';
import type { AuditEntry } from '../audit/audit.ts';
import type { Db, LeadRow, RegistrationRow, Tx } from '../db/schema.ts';
import { HAS_ANY_STATUS } from '../people/records.ts';
import { lockEvent } from '../registrations/seats.ts';
import type { RecordIds } from './delete-records.ts';

type HeldRegistration = RegistrationRow & { slug: string; title: string };

/** With those at a mistyped address that staff corrected to this one, which are the same person's. */
export function registrationsOf(db: Db, email: string): Promise<HeldRegistration[]> {
  return db
    .selectFrom('registrations')
    .innerJoin('events', 'events.id', 'event_id')
    .selectAll('registrations')
    .select(['slug', 'title'])
    .where(
      sql<boolean>`registrations.id = any(array(
        with recursive own as (
          select id from registrations where lower(email) = lower(${email}) and ${HAS_ANY_STATUS}
          union
          select other_id from guest_changes join own on own.id = registration_id where what = 'continued'
        ) select id from own))`,
    )
    .orderBy(sql`slug collate "C"`)
    .orderBy('position')
    .execute();
}

/** Events are locked in the order of their slugs, as publishing locks them. */
export async function lockRegistrationsOf(tx: Tx, email: string): Promise<HeldRegistration[]> {
  const locked = new Set<number>();
  for (;;) {
    const rows = await registrationsOf(tx, email);
    const unlocked = new Set(rows.map((row) => row.event_id).filter((id) => !locked.has(id)));
    if (unlocked.size === 0) return rows;
    for (const id of unlocked) {
      await lockEvent(tx, id);
      locked.add(id);
    }
  }
}

export function leadsOf(db: Db, email: string): Promise<LeadRow[]> {
  return db
    .selectFrom('leads')
    .selectAll()
    .where(sql<boolean>`lower(email) = lower(${email})`)
    .orderBy('position')
    .execute();
}

/** How the audit log names a person: by one of their records. */
export function referenceTo({ registrations, leads }: RecordIds): Pick<AuditEntry, 'registrationId' | 'leadId'> {
  return leads?.[0] ? { leadId: leads[0] } : { registrationId: registrations?.[0] };
}
