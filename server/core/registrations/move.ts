import { sql, type RawBuilder } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Attribution } from '#shared/contracts/attribution.ts';
import type { NewGuest } from '#shared/contracts/guests.ts';
import type { StoredAnswers } from '#shared/contracts/questions.ts';
import type { RegistrationRow, Tx } from '../db/schema.ts';
import { enqueue } from '../outbox/enqueue.ts';
import { ARRIVALS_BY_OTHERS, MOVES, STATUSES, statusIn, type Effects, type Move, type MoveName } from './statuses.ts';

/** The most registrations that one transaction changes, so that nobody waits long for an event or a connection. */
export const SLICE = 500;

export type Selection = {
  eventId: number;
  where?: RawBuilder<boolean>;
  /** Takes only so many, from the front of the line. */
  first?: number;
};

type Moved = { id: string; from: RegistrationStatus };

export function idsOf(rows: { id: string }[]): string[] {
  return rows.map((row) => row.id);
}

export const among = (ids: string[]): RawBuilder<boolean> => sql<boolean>`id = any(${ids}::uuid[])`;

/** Staff may hold the mail back, or send it behind that of visitors. The webhook always goes. */
export type Sending = {
  mail: boolean;
  bulk?: boolean;
  /** The key of the budget that the mail counts against. */ mailbox?: string;
};
const AS_USUAL: Sending = { mail: true };

async function send(tx: Tx, { mail, webhook }: Effects, ids: string[], sending: Sending): Promise<void> {
  const { bulk, mailbox } = sending;
  if (mail && sending.mail) await enqueue(tx, mail, ids, { bulk, mailbox });
  if (webhook) await enqueue(tx, webhook, ids, { bulk });
}

export type Newcomer = NewGuest & { id: string; attribution?: Attribution; answers?: StoredAnswers } & Partial<
    Pick<RegistrationRow, 'approved_at' | 'invited_at' | 'passed_from' | 'accept_by'>
  >;

/** Begins registrations for staff or a colleague, in the order given, and in the event's own language unless told. Needs the event locked. */
export async function arrive(
  tx: Tx,
  eventId: number,
  how: keyof typeof ARRIVALS_BY_OTHERS,
  guests: Newcomer[],
  sending: Sending,
): Promise<void> {
  if (guests.length === 0) return;
  const status = ARRIVALS_BY_OTHERS[how].to;
  const nowIf = (isSo: boolean): RawBuilder<unknown> => (isSo ? sql`now()` : sql`null`);
  await sql`
    insert into registrations (id, event_id, status, fullname, email, phone, company, job_title, attribution, answers,
      approved_at, invited_at, passed_from, accept_by, language, seated_at, confirmed_at)
    select id, ${eventId}, ${status}, full_name, email, phone, company, job_title, coalesce(attribution, '{}'),
      coalesce(answers, '{}'), approved_at, invited_at, passed_from, accept_by,
      coalesce(language, (select events.language from events where events.id = ${eventId})),
      ${nowIf(STATUSES[status].holdsSeat)}, ${nowIf(status === 'confirmed')}
    from jsonb_to_recordset(${JSON.stringify(guests)}::text::jsonb) as guest(
      id uuid, full_name text, email text, phone text, company text, job_title text, attribution jsonb, answers jsonb,
      approved_at timestamptz, invited_at timestamptz, passed_from uuid, accept_by timestamptz, language text)
  `.execute(tx);
  await send(tx, ARRIVALS_BY_OTHERS[how], idsOf(guests), sending);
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
 * queues what it sends, and gives them. Needs the event locked.
 */
export async function moveRows(
  tx: Tx,
  name: MoveName,
  { eventId, where, first }: Selection,
  sending = AS_USUAL,
): Promise<Moved[]> {
  const most = Math.min(first ?? SLICE, SLICE);
  const moved: Moved[] = [];
  for (const [from, effects] of Object.entries(MOVES[name].from) as [RegistrationStatus, Effects][]) {
    if (moved.length >= most) break;
    const { rows } = await sql<{ id: string; position: number }>`
      update registrations set ${assignmentsOf(name)}
      where id = any(array(
        select id from registrations where event_id = ${eventId} and ${statusIn([from])} and ${where ?? sql`true`}
        ${first === undefined ? sql`` : sql`order by position`} limit ${most - moved.length} for no key update
      ))
      returning id, position
    `.execute(tx);
    const ids = idsOf(rows.toSorted((a, b) => a.position - b.position));
    await send(tx, effects, ids, sending);
    moved.push(...ids.map((id) => ({ id, from })));
  }
  return moved;
}

/** The same, and gives their number. */
export async function move(tx: Tx, name: MoveName, selection: Selection, sending?: Sending): Promise<number> {
  return (await moveRows(tx, name, selection, sending)).length;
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
