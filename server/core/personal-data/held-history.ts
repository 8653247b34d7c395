import { sql } from 'kysely';
import type { HandOver } from '#shared/contracts/people.ts';
import { toCertified } from '../certificates/find.ts';
import type { Db } from '../db/schema.ts';

type Held = Pick<HandOver['registrations'][number], 'check_ins' | 'certificate' | 'changes'>;

/** The check-ins, certificate and changes of each of these registrations, less the names of the staff. */
export async function heldHistory(db: Db, ids: string[]): Promise<(id: string) => Held> {
  const isTheirs = sql<boolean>`registration_id = any(${ids}::uuid[])`;
  const checkIns = await db.selectFrom('check_ins').selectAll().where(isTheirs).orderBy('scanned_at').execute();
  const certificates = await db.selectFrom('certificates').selectAll().where(isTheirs).execute();
  const edits = await db.selectFrom('guest_changes').selectAll().where(isTheirs).orderBy('id').execute();
  return (id) => {
    const held = certificates.find((row) => row.registration_id === id);
    return {
      check_ins: checkIns
        .filter((row) => row.registration_id === id)
        .map(({ source, verdict, scanned_at, undone_at }) => ({
          source,
          verdict,
          at: scanned_at.toISOString(),
          undone_at: undone_at?.toISOString() ?? null,
        })),
      changes: edits
        .filter((row) => row.registration_id === id)
        .flatMap(({ changes, created_at }) => changes.map((change) => ({ ...change, at: created_at.toISOString() }))),
      certificate: held ? { ...toCertified(held), withdrawn_at: held.withdrawn_at?.toISOString() ?? null } : null,
    };
  };
}
