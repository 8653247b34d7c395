import { sql, type RawBuilder } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Tx } from '../db/schema.ts';
import { enqueue } from '../outbox/enqueue.ts';
import { MOVES, statusIn, type Effects, type Move, type MoveName } from './statuses.ts';

/** The most registrations that one transaction changes, so that nobody waits long for an event or a connection. */
export const SLICE = 500;

export type Selection = {
  eventId: number;
  where?: RawBuilder<boolean>;
  /** Takes only so many, from the front of the line. */
  first?: number;
};

export function idsOf(rows: { id: string }[]): string[] {
  return rows.map((row) => row.id);
}

function assignmentsOf(name: MoveName): RawBuilder<unknown> {
  const { to, endReason, stamps = [], clears = [] }: Move = MOVES[name];
  return sql.join([
    sql`status = ${to}`,
    ...stamps.map((column) => sql`${sql.ref(column)} = now()`),
    ...clears.map((column) => sql`${sql.ref(column)} = null`),
    ...(endReason ? [sql`ended_at = now(), end_reason = ${endReason}, ended_by = ${name}`] : []),
  ]);
}

/**
 * The one way to change a registration's status. Moves at most a slice of those selected that the move applies to,
 * queues what it sends, and gives their number. Needs the event locked.
 */
export async function move(tx: Tx, name: MoveName, { eventId, where, first }: Selection): Promise<number> {
  const most = Math.min(first ?? SLICE, SLICE);
  let moved = 0;
  for (const [from, { mail, webhook }] of Object.entries(MOVES[name].from) as [RegistrationStatus, Effects][]) {
    if (moved >= most) break;
    const { rows } = await sql<{ id: string; position: number }>`
      update registrations set ${assignmentsOf(name)}
      where id = any(array(
        select id from registrations where event_id = ${eventId} and ${statusIn([from])} and ${where ?? sql`true`}
        ${first === undefined ? sql`` : sql`order by position`} limit ${most - moved} for no key update
      ))
      returning id, position
    `.execute(tx);
    const ids = idsOf(rows.toSorted((a, b) => a.position - b.position));
    if (mail) await enqueue(tx, mail, ids);
    if (webhook) await enqueue(tx, webhook, ids);
    moved += ids.length;
  }
  return moved;
}

/** False when the registration's status does not allow the move. */
export async function moveOne(
  tx: Tx,
  name: MoveName,
  { id, event_id: eventId }: { id: string; event_id: number },
  condition: RawBuilder<boolean> = sql`true`,
): Promise<boolean> {
  return (await move(tx, name, { eventId, where: sql`id = ${id} and ${condition}` })) > 0;
}
