import { sql } from 'kysely';
import type { Corrected, Correction, Detail } from '#shared/contracts/people.ts';
import { audit } from '../audit/audit.ts';
import type { Db } from '../db/schema.ts';
import { findAddress } from '../people/records.ts';
import { idsOf } from '../registrations/move.ts';
import type { Actor } from '../staff/actor.ts';
import { leadsOf, lockRegistrationsOf, referenceTo } from './held-records.ts';

/** In every registration and lead of the person whom this record names. It sends nothing. */
export function correctPerson(db: Db, actor: Actor, recordId: string, correction: Correction): Promise<Corrected> {
  const fields = Object.keys(correction) as Detail[];
  const isWrong = (record: Record<Detail, string | null>): boolean =>
    fields.some((field) => (record[field] ?? '') !== correction[field]);
  const { full_name: fullname, phone, ...work } = correction;

  return db.transaction().execute(async (tx) => {
    const email = await findAddress(tx, recordId);
    const held = await lockRegistrationsOf(tx, email);
    const registrations = idsOf(held.filter((row) => isWrong({ ...row, full_name: row.fullname })));
    const leads = idsOf((await leadsOf(tx, email)).filter(isWrong));
    const counts = { registrations: registrations.length, leads: leads.length };
    if (registrations.length + leads.length === 0) return counts;

    await tx
      .updateTable('registrations')
      .set({ ...work, fullname, phone: phone === '' ? null : phone })
      .where(sql<boolean>`id = any(${registrations}::uuid[])`)
      .execute();
    await tx
      .updateTable('leads')
      .set(correction)
      .where(sql<boolean>`id = any(${leads}::uuid[])`)
      .execute();
    const reference = referenceTo({ registrations, leads });
    await audit(tx, actor, { action: 'person.corrected', ...reference, details: { fields, ...counts } });
    return counts;
  });
}
