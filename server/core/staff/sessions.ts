import { createHash, randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { StaffMember } from '#shared/contracts/staff.ts';
import type { Db, Tx } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';

const MINUTE = 60_000;
const LONGEST_IDLE = 30 * MINUTE;
const LONGEST_AGE = 12 * 60 * MINUTE;

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Of a member of staff. */
export const IS_LISTED = sql<boolean>`(staff.expires_at is null or staff.expires_at > now())`;

/** Gives the session's token, of which only a hash is kept. */
export async function startSession(tx: Tx, staffId: string): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await tx
    .insertInto('sessions')
    .values({ token_hash: hashOf(token), staff_id: staffId })
    .execute();
  return token;
}

/** Read afresh for every call, so that a removal or a new role counts at once. */
export async function staffOfSession(db: Db, token: string, isActive: boolean): Promise<StaffMember | undefined> {
  const found = await db
    .selectFrom('sessions')
    .innerJoin('staff', 'staff.id', 'staff_id')
    .select((eb) => ['staff.id', 'email', 'role', eb('active_at', '<', fromNow(-MINUTE)).as('is_due')])
    .where('token_hash', '=', hashOf(token))
    .where('active_at', '>', fromNow(-LONGEST_IDLE))
    .where('sessions.created_at', '>', fromNow(-LONGEST_AGE))
    .where(IS_LISTED)
    .executeTakeFirst();
  if (!found) return undefined;
  const { is_due, ...staff } = found;
  if (is_due && isActive)
    await db.updateTable('sessions').set({ active_at: NOW }).where('token_hash', '=', hashOf(token)).execute();
  return staff;
}

export async function endSession(db: Db, token: string): Promise<void> {
  await db.deleteFrom('sessions').where('token_hash', '=', hashOf(token)).execute();
}
