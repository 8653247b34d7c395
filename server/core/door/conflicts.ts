import { sql } from 'kysely';
import type { Conflict } from '#shared/contracts/door.ts';
import type { Db } from '../db/schema.ts';
import { inConflict } from './list.ts';

const MOST_SHOWN = 500;

/** The latest first. */
export async function listConflicts(db: Db, eventId: number): Promise<Conflict[]> {
  const { rows } = await sql<Conflict>`
    select json_build_object('id', registrations.id, 'name', fullname, 'company', company) as guest,
      json_agg(json_build_object('id', check_ins.id, 'at', scanned_at, 'by', staff_email, 'device', device, 'verdict', verdict)
        order by scanned_at) as scans
    from registrations join check_ins on registration_id = registrations.id
    where registrations.id in (${inConflict(eventId)}) and source = 'door' and undone_at is null
    group by registrations.id order by max(scanned_at) desc limit ${MOST_SHOWN}
  `.execute(db);
  return rows;
}
