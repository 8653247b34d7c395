import { Failure } from '#server/platform/http/failure.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import type { Db } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';
import { linkToken, readLinkToken } from '../registrations/tokens.ts';
import { IS_LISTED, startSession } from './sessions.ts';

const GOOD_FOR = 15 * 60_000;

/** The token is in the fragment, which reaches no server's log. */
export async function newSignInLink({ settings, appSecret }: Core, db: Db, staffId: string): Promise<string> {
  if (!settings.CONSOLE_URL) throw new Failure('conflict', 'There is no console to sign in to. Set CONSOLE_URL.');
  const { id } = await db
    .insertInto('sign_in_links')
    .values({ staff_id: staffId, expires_at: fromNow(GOOD_FOR) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return `${settings.CONSOLE_URL}/sign-in#${linkToken(appSecret, 'sign_in', id)}`;
}

/** Gives a session's token. */
export function spendSignInLink({ db, appSecret }: Core, token: string): Promise<string> {
  return db.transaction().execute(async (tx) => {
    const id = readLinkToken(appSecret, 'sign_in', token);
    const link =
      id &&
      (await tx
        .deleteFrom('sign_in_links')
        .where('id', '=', id)
        .where('expires_at', '>', NOW)
        .returning('staff_id')
        .executeTakeFirst());
    const staff =
      link &&
      (await tx
        .selectFrom('staff')
        .select(['id', 'email', 'role'])
        .where('id', '=', link.staff_id)
        .where(IS_LISTED)
        .executeTakeFirst());
    if (!staff)
      throw new Failure('not_found', 'This link has been used or has expired. Ask for a new one.', {
        reason: 'link_unknown',
      });
    await audit(tx, { staff }, { action: 'staff.signed_in' });
    return startSession(tx, staff.id);
  });
}
