// Whose door is whose.
import { sql, type RawBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { DoorEvent, Volunteer } from '#shared/contracts/door.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import type { Db, Tx } from '../db/schema.ts';
import { eventNotFound } from '../events/queries.ts';
import type { Actor } from '../staff/actor.ts';
import { lockStaff } from '../staff/members.ts';
import { IS_LISTED, signOut } from '../staff/sessions.ts';
import { doorUrl, requireConsoleUrl } from '../staff/sign-in-links.ts';

export type Door = DoorEvent & { hasClosed: boolean };

async function readDoors(db: Db, { staff, eventId }: Actor, which: RawBuilder<boolean>): Promise<Door[]> {
  const isTheirs =
    staff?.role === 'door'
      ? sql`door_duty_ends(events) > now() and id in (select event_id from door_duties where staff_id = ${staff.id})`
      : sql`true`;
  const { rows } = await sql<Omit<Door, 'event_date' | 'closes_at'> & { event_date: Date; closes_at: Date }>`
    select id, slug, title, event_date, door_closes(events) as closes_at, cancelled_at is not null as cancelled,
      event_type = 'online' as online, door_closes(events) <= now() as "hasClosed"
    from events where ${which} and ${isTheirs} ${eventId ? sql`and id = ${eventId}` : sql``} order by event_date, id
  `.execute(db);
  return rows.map((row) => ({
    ...row,
    event_date: row.event_date.toISOString(),
    closes_at: row.closes_at.toISOString(),
  }));
}

export function listDoors(db: Db, actor: Actor): Promise<Door[]> {
  return readDoors(
    db,
    actor,
    sql`published and event_type = 'offline' and cancelled_at is null and door_closes(events) > now()`,
  );
}

/** To a volunteer, an event that is not theirs is not there. */
export async function findDoor(db: Db, actor: Actor, slug: string): Promise<Door> {
  const [door] = await readDoors(db, actor, sql`slug = ${slug}`);
  if (!door) throw eventNotFound();
  return door;
}

export const doorClosed = ({ cancelled }: Door): Failure =>
  cancelled
    ? new Failure('cancelled', 'This event is cancelled.', { reason: 'event_cancelled' })
    : new Failure('closed', 'This event is over.', { reason: 'event_over' });

export async function listVolunteers(db: Db, eventId: number): Promise<Volunteer[]> {
  const rows = await db
    .selectFrom('door_duties')
    .innerJoin('staff', 'staff.id', 'staff_id')
    .select(['id', 'email', 'signed_in_at'])
    .where('event_id', '=', eventId)
    .where('role', '=', 'door')
    .orderBy('email')
    .execute();
  return rows.map((row) => ({ ...row, signed_in_at: row.signed_in_at?.toISOString() ?? null }));
}

async function listAsVolunteer(tx: Tx, email: string, until: RawBuilder<Date>): Promise<string> {
  await lockStaff(tx);
  const known = await tx
    .selectFrom('staff')
    .select(['id', 'role', IS_LISTED.as('listed')])
    .where('email', '=', email)
    .executeTakeFirst();
  if (known && known.role !== 'door') {
    // Whoever hands the link over could otherwise act in that person's role.
    const message = 'This address is on the staff in another role. Use another, or ask an admin to change it.';
    throw new Failure('invalid', message, { fields: { email: message } });
  }
  if (known && !known.listed) await signOut(tx, known.id);
  const { id } = await tx
    .insertInto('staff')
    .values({ email, role: 'door', expires_at: until })
    .onConflict((conflict) =>
      conflict.column('email').doUpdateSet({
        expires_at: sql`case when staff.expires_at < excluded.expires_at then excluded.expires_at else staff.expires_at end`,
      }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Mails them their link, and gives it. */
export function addVolunteer(core: Core, actor: Actor, door: Door, email: string): Promise<string> {
  if (door.hasClosed || door.cancelled) throw doorClosed(door);
  const console_url = requireConsoleUrl(core);
  const until = sql<Date>`(select door_duty_ends(events) from events where id = ${door.id})`;
  return core.db.transaction().execute(async (tx) => {
    const duty = { staff_id: await listAsVolunteer(tx, email, until), event_id: door.id };
    await tx
      .insertInto('door_duties')
      .values(duty)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const link =
      (await tx
        .selectFrom('sign_in_links')
        .select('id')
        .where((eb) => eb.and(duty))
        .executeTakeFirst()) ??
      (await tx
        .insertInto('sign_in_links')
        .values({ ...duty, expires_at: until })
        .returning('id')
        .executeTakeFirstOrThrow());
    await sql`
      insert into errands (kind, address, link_id, console_url) select 'sign_in', ${email}, ${link.id}, ${console_url}
      where not exists (select from errands where link_id = ${link.id} and (due_at is not null or created_at > now() - interval '1 minute'))
    `.execute(tx);
    await audit(tx, actor, {
      action: 'door.volunteer_added',
      page: { kind: 'events', slug: door.slug },
      details: { staff: email },
    });
    return doorUrl(console_url, core.appSecret, link.id, door.slug);
  });
}

export function removeVolunteer(db: Db, actor: Actor, door: Door, staffId: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const duty = { staff_id: staffId, event_id: door.id };
    const removed = await tx
      .deleteFrom('door_duties')
      .where((eb) => eb.and(duty))
      .returning('staff_id')
      .execute();
    if (removed.length === 0) return;
    await tx
      .deleteFrom('sign_in_links')
      .where((eb) => eb.and(duty))
      .execute();
    await tx
      .deleteFrom('sessions')
      .where((eb) => eb.and(duty))
      .execute();
    // Someone who was listed only for this door is now former staff, whom an erasure reaches.
    await sql`
      update staff
      set expires_at = (select coalesce(max(door_duty_ends(events)), now()) from door_duties join events on events.id = event_id where staff_id = staff.id)
      where id = ${staffId} and expires_at = (select door_duty_ends(events) from events where id = ${door.id})
    `.execute(tx);
    const { email } = await tx.selectFrom('staff').select('email').where('id', '=', staffId).executeTakeFirstOrThrow();
    await audit(tx, actor, {
      action: 'door.volunteer_removed',
      page: { kind: 'events', slug: door.slug },
      details: { staff: email },
    });
  });
}
