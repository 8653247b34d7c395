import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { ListedStaff, NewStaff, StaffChange, StaffMember, StaffRole } from '#shared/contracts/staff.ts';
import { formatInZone } from '#shared/rules/dates.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import { endOfDay } from '../days.ts';
import type { Db, Tx } from '../db/schema.ts';
import type { Actor } from './actor.ts';
import { IS_FRESH, IS_LISTED, signOut } from './sessions.ts';

const STAFF_LOCK = 0x73_74_61_66;

/** Taken to change the list, so that two admins cannot remove each other, nor two people be the first. */
export async function lockStaff(tx: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(${STAFF_LOCK})`.execute(tx);
}

export async function hasStaff(db: Db): Promise<boolean> {
  return (await db.selectFrom('staff').select('id').limit(1).execute()).length > 0;
}

export async function listStaff({ db, site }: Core): Promise<ListedStaff[]> {
  const staff = await db.selectFrom('staff').selectAll().select(IS_LISTED.as('listed')).orderBy('email').execute();
  const sessions = await db.selectFrom('sessions').selectAll().where(IS_FRESH).orderBy('active_at', 'desc').execute();
  return staff.map(({ id, email, role, expires_at, signed_in_at, listed }) => ({
    id,
    email,
    role,
    last_day: expires_at && formatInZone(new Date(expires_at.getTime() - 1), site.timeZone, 'YYYY-MM-DD'),
    expired: !listed,
    signed_in_at: signed_in_at?.toISOString() ?? null,
    sessions: sessions
      .filter((session) => listed && session.staff_id === id)
      .map((session) => ({
        id: session.id,
        browser: session.browser,
        created_at: session.created_at.toISOString(),
        active_at: session.active_at.toISOString(),
      })),
  }));
}

const badLastDay = (message: string): Failure => new Failure('invalid', message, { fields: { last_day: message } });

function expiryOf(lastDay: string | null, timeZone: string): Date | null {
  const expiry = lastDay === null ? null : endOfDay(lastDay, timeZone);
  if (expiry && expiry.getTime() <= Date.now()) throw badLastDay('That day has passed. Choose today or a later one.');
  return expiry;
}

/** Or the last admin could go without anyone removing them. */
function refuseExpiringAdmin(role: StaffRole, expiry: Date | null): void {
  if (role === 'admin' && expiry)
    throw badLastDay('An admin cannot have a last day. Clear it, or choose another role.');
}

export async function addStaff(tx: Tx, actor: Actor, given: NewStaff, timeZone: string): Promise<StaffMember> {
  const { email, role, last_day = null } = given;
  const expiry = expiryOf(last_day, timeZone);
  refuseExpiringAdmin(role, expiry);
  await lockStaff(tx);
  const added = await tx
    .insertInto('staff')
    .values({ email, role, expires_at: expiry })
    .onConflict((conflict) => conflict.doNothing())
    .returning(['id', 'email', 'role'])
    .executeTakeFirst();
  if (!added) throw new Failure('duplicate', `${email} is on the staff already.`);
  await audit(tx, actor, { action: 'staff.added', details: { staff: email, role, ...(last_day && { last_day }) } });
  return added;
}

async function lockMember(tx: Tx, id: string): Promise<StaffMember & { expires_at: Date | null; listed: boolean }> {
  await lockStaff(tx);
  const member = await tx
    .selectFrom('staff')
    .select(['id', 'email', 'role', 'expires_at', IS_LISTED.as('listed')])
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!member) throw new Failure('not_found', 'That person is not on the staff.');
  return member;
}

async function requireAnotherAdmin(tx: Tx, { id, email, role }: StaffMember): Promise<void> {
  if (role !== 'admin') return;
  const others = await tx.selectFrom('staff').select('id').where('role', '=', 'admin').where('id', '<>', id).execute();
  if (others.length > 0) return;
  throw new Failure('conflict', `${email} is the last admin. Make someone else an admin first.`, {
    reason: 'last_admin',
  });
}

export async function changeStaff(
  tx: Tx,
  actor: Actor,
  id: string,
  change: StaffChange,
  timeZone: string,
): Promise<StaffMember> {
  const member = await lockMember(tx, id);
  const { role = member.role, last_day } = change;
  const expiry = last_day === undefined ? member.expires_at : expiryOf(last_day, timeZone);
  refuseExpiringAdmin(role, expiry);
  if (role !== 'admin') await requireAnotherAdmin(tx, member);
  // A later last day must not revive what ended with the earlier one, nor a door volunteer's mailed link open more.
  if (!member.listed || (member.role === 'door' && role !== 'door')) await signOut(tx, id);
  await tx.updateTable('staff').set({ role, expires_at: expiry }).where('id', '=', id).execute();
  const details = { staff: member.email, role, ...(last_day !== undefined && { last_day: last_day ?? 'none' }) };
  await audit(tx, actor, { action: 'staff.changed', details });
  return { id, email: member.email, role };
}

/** Their sessions and links go with their row. */
export async function removeStaff(tx: Tx, actor: Actor, id: string): Promise<void> {
  const member = await lockMember(tx, id);
  await requireAnotherAdmin(tx, member);
  await tx.deleteFrom('staff').where('id', '=', id).execute();
  await audit(tx, actor, { action: 'staff.removed', details: { staff: member.email } });
}

export async function endSessionsOf(tx: Tx, actor: Actor, id: string, sessionId?: string): Promise<number> {
  const { email } = await lockMember(tx, id);
  const sessions = await signOut(tx, id, sessionId);
  await audit(tx, actor, { action: 'staff.sessions_ended', details: { staff: email, sessions } });
  return sessions;
}
