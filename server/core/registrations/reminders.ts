import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { ASSUMED_END, holdInSql, LAST_CALL } from '../events/options.ts';
import { enqueue } from '../outbox/enqueue.ts';
import { idsOf, SLICE } from './move.ts';
import { TAKES_GUESTS } from './seats.ts';

const MARKS = { reminder: 'reminded_at', nudge: 'nudged_at', materials: 'thanked_at' } as const;

/** The mark and the mail commit together, so each person gets it once however many workers run this. */
function mailOnce(
  db: Db,
  kind: keyof typeof MARKS,
  due: { events: RawBuilder<boolean>; registrations: RawBuilder<boolean> },
): Promise<number> {
  const mark = sql.ref(MARKS[kind]);
  return db.transaction().execute(async (tx) => {
    const { rows } = await sql<{ id: string }>`
      update registrations set ${mark} = now()
      where id = any(array(
        select due.id from events, lateral (
          select id from registrations where event_id = events.id and ${mark} is null and ${due.registrations}
          limit ${SLICE} for no key update skip locked
        ) due
        where ${due.events}
      ))
      returning id
    `.execute(tx);
    await enqueue(tx, kind, idsOf(rows));
    return rows.length;
  });
}

export function queueReminders(db: Db, before: number): Promise<number> {
  return mailOnce(db, 'reminder', {
    events: sql`${TAKES_GUESTS} and event_date > now() and event_date <= ${fromNow(before)}`,
    registrations: sql`status = 'confirmed'`,
  });
}

/** For a hold that is in its last quarter. */
export function queueNudges(db: Db, usualHold: number): Promise<number> {
  const quarter = sql`(now() + ${holdInSql(usualHold)} / 4)`;
  const start = sql`greatest(seated_at, hold_ends_at - ${holdInSql(usualHold)})`;
  const end = sql`least(hold_ends_at, ${LAST_CALL})`;
  return mailOnce(db, 'nudge', {
    events: TAKES_GUESTS,
    // The bounds on hold_ends_at let the index pass over the holds that are not near their end.
    registrations: sql`status = 'pending' and hold_ends_at > now()
      and hold_ends_at <= case when ${LAST_CALL} <= ${quarter} then 'infinity' else ${quarter} end
      and ${end} - now() <= (${end} - ${start}) / 4`,
  });
}

/** Once the event is over and has any, however much later they are added. A list imported afterwards is not mailed. */
export function queueMaterials(db: Db): Promise<number> {
  return mailOnce(db, 'materials', {
    events: sql`materials <> '[]' and cancelled_at is null and published and ${ASSUMED_END} <= now()`,
    registrations: sql`status = 'confirmed' and (confirmed_at <= ${ASSUMED_END} or attended_at is not null)`,
  });
}
