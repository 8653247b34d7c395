import { Failure } from '#server/platform/http/failure.ts';
import type { Reason } from '#shared/contracts/reasons.ts';
import type { StaffMember } from '#shared/contracts/staff.ts';
import type { Db, Tx } from '../db/schema.ts';
import type { Identity } from './oidc.ts';
import { IS_LISTED, startSession, type Browser } from './sessions.ts';

const refused = (reason: Reason, message: string): Failure => new Failure('forbidden', message, { reason });

/** The address finds a person once. After that the account does, since an address can be given to someone else. */
async function findOrBind(tx: Tx, { issuer, subject, email }: Identity): Promise<StaffMember> {
  const everyone = tx.selectFrom('staff').selectAll().select(IS_LISTED.as('listed')).forNoKeyUpdate();
  const bound = await everyone.where('oidc_issuer', '=', issuer).where('oidc_subject', '=', subject).executeTakeFirst();
  if (!bound && !email) {
    throw refused(
      'address_not_vouched',
      'The sign-in service does not confirm this account’s address. Use your company account, or tell whoever runs the site.',
    );
  }
  const found = bound ?? (await everyone.where('email', '=', email ?? '').executeTakeFirst());
  if (!found?.listed) throw refused('not_listed', 'This account is not on the staff. Ask an admin to add you.');
  if (!bound && found.oidc_issuer === issuer) {
    throw refused(
      'other_account',
      'Another account has signed in with this address before. Ask an admin to remove you and add you again.',
    );
  }
  await tx
    .updateTable('staff')
    .set({ oidc_issuer: issuer, oidc_subject: subject })
    .where('id', '=', found.id)
    .execute();
  return { id: found.id, email: found.email, role: found.role };
}

/** Gives a session's token. */
export function signInAs(db: Db, identity: Identity, browser: Browser): Promise<string> {
  return db
    .transaction()
    .execute(async (tx) => startSession(tx, await findOrBind(tx, identity), browser, 'single sign-on'));
}
