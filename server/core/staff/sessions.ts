import { createHash, randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { StaffMember } from '#shared/contracts/staff.ts';
import { audit } from '../audit/audit.ts';
import type { Db, Tx } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';
import type { Actor } from './actor.ts';

const MINUTE = 60_000;
const LONGEST_IDLE = 30 * MINUTE;
const LONGEST_AGE = 12 * 60 * MINUTE;

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Of a member of staff. */
export const IS_LISTED = sql<boolean>`(staff.expires_at is null or staff.expires_at > now())`;

/** Of a session. */
export const IS_FRESH = sql<boolean>`
  (sessions.active_at > ${fromNow(-LONGEST_IDLE)} and sessions.created_at > ${fromNow(-LONGEST_AGE)})`;

/** The one that is signing in. `session` is the token that its cookie holds until now. */
export type Browser = { name: string; session: string | undefined };

export async function endSession(db: Db, token: string): Promise<void> {
  await db.deleteFrom('sessions').where('token_hash', '=', hashOf(token)).execute();
}

/** Gives the session's token, of which only a hash is kept. */
export async function startSession(
  tx: Tx,
  staff: StaffMember,
  browser: Browser,
  by: 'link' | 'single sign-on',
  eventId: number | null = null,
): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await tx.updateTable('staff').set({ signed_in_at: NOW }).where('id', '=', staff.id).execute();
  if (browser.session) await endSession(tx, browser.session);
  await tx
    .insertInto('sessions')
    .values({ token_hash: hashOf(token), staff_id: staff.id, browser: browser.name, event_id: eventId })
    .execute();
  await audit(tx, { staff }, { action: 'staff.signed_in', details: { by } });
  return token;
}

/** Read afresh for every call, so that a removal or a new role counts at once. */
export async function staffOfSession(
  db: Db,
  token: string,
  isActive: boolean,
): Promise<(Actor & { staff: StaffMember }) | undefined> {
  const found = await db
    .selectFrom('sessions')
    .innerJoin('staff', 'staff.id', 'staff_id')
    .select((eb) => ['staff.id', 'email', 'role', 'event_id', eb('active_at', '<', fromNow(-MINUTE)).as('is_due')])
    .where('token_hash', '=', hashOf(token))
    .where(IS_FRESH)
    .where(IS_LISTED)
    .executeTakeFirst();
  if (!found) return undefined;
  const { is_due, event_id, ...staff } = found;
  if (is_due && isActive)
    await db.updateTable('sessions').set({ active_at: NOW }).where('token_hash', '=', hashOf(token)).execute();
  return { staff, eventId: event_id ?? undefined };
}

/** Their unspent links go too, or they could walk straight back in. Returns how many sessions ended. */
export async function signOut(tx: Tx, staffId: string, sessionId?: string): Promise<number> {
  await tx.deleteFrom('sign_in_links').where('staff_id', '=', staffId).execute();
  const theirs = tx.deleteFrom('sessions').where('staff_id', '=', staffId).returning('id');
  return (await (sessionId ? theirs.where('id', '=', sessionId) : theirs).execute()).length;
}

export async function signEverybodyOut(tx: Tx): Promise<void> {
  await tx.deleteFrom('sign_in_links').execute();
  await tx.deleteFrom('sessions').execute();
}
