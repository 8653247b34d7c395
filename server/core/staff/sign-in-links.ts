import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { SpentLink, StaffMember } from '#shared/contracts/staff.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import type { Db, Tx } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';
import { linkToken, readLinkToken } from '../registrations/tokens.ts';
import { addStaff, hasStaff, lockStaff } from './members.ts';
import { IS_LISTED, startSession, type Browser } from './sessions.ts';

export const SIGN_IN_GOOD_FOR = 15 * 60_000;
/** Past this a request mails nothing, and locks nobody out: their mailbox holds links that work. */
const MOST_UNSPENT_LINKS = 3;
const ADDRESS_LOCKS = 0x6c_69_6e_6b;

export function requireConsoleUrl({ settings }: Core): string {
  if (settings.CONSOLE_URL) return settings.CONSOLE_URL;
  throw new Failure('conflict', 'Core does not know where the console is. Give it CONSOLE_URL.');
}

/** The token is in the fragment, which reaches no server's log. */
export function signInUrl(consoleUrl: string, appSecret: string, linkId: string, query = ''): string {
  return `${consoleUrl}/sign-in${query}#${linkToken(appSecret, 'sign_in', linkId)}`;
}

export function doorUrl(consoleUrl: string, appSecret: string, linkId: string, slug: string): string {
  return `${consoleUrl}/door/${slug}#${linkToken(appSecret, 'sign_in', linkId)}`;
}

async function newLink(db: Db, staffId: string | null): Promise<string> {
  const { id } = await db
    .insertInto('sign_in_links')
    .values({ staff_id: staffId, expires_at: fromNow(SIGN_IN_GOOD_FOR) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function firstAdminLink(core: Core): Promise<string> {
  return signInUrl(requireConsoleUrl(core), core.appSecret, await newLink(core.db, null), '?first=admin');
}

/** For the operator to hand over. */
export function makeSignInLink(core: Core, email: string): Promise<string> {
  return core.db.transaction().execute(async (tx) => {
    const staff = await tx.selectFrom('staff').select('id').where('email', '=', email).where(IS_LISTED).execute();
    if (!staff[0]) throw new Failure('not_found', `${email} is not on the staff, or their last day has passed.`);
    await audit(tx, {}, { action: 'staff.link_made', details: { staff: email } });
    return signInUrl(requireConsoleUrl(core), core.appSecret, await newLink(tx, staff[0].id));
  });
}

/** The same lock and the same statement for every address, listed or not. */
export async function mailSignInLink(core: Core, tx: Tx, email: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(${ADDRESS_LOCKS}, hashtext(${email}))`.execute(tx);
  await sql`
    with link as (
      insert into sign_in_links (staff_id, expires_at)
      select id, ${fromNow(SIGN_IN_GOOD_FOR)} from staff
      where email = ${email} and ${IS_LISTED} and (role = 'door' or ${!core.settings.OIDC_ISSUER})
        and ${MOST_UNSPENT_LINKS} > (
          select count(*) from sign_in_links unspent join errands on link_id = unspent.id
          where unspent.staff_id = staff.id and unspent.expires_at > now() and unspent.event_id is null
        )
      for key share
      returning id
    )
    insert into errands (kind, address, link_id, console_url)
    select 'sign_in', ${email}, id, ${requireConsoleUrl(core)} from link
  `.execute(tx);
}

const spent = (): Failure =>
  new Failure('not_found', 'This link has been used or has expired. Ask for a new one.', { reason: 'link_unknown' });

async function makeFirstAdmin(tx: Tx, email: string | undefined, timeZone: string): Promise<StaffMember> {
  await lockStaff(tx);
  if (await hasStaff(tx)) throw spent();
  const missing = 'Give your email address.';
  if (!email) throw new Failure('invalid', missing, { fields: { email: missing } });
  return addStaff(tx, {}, { email, role: 'admin' }, timeZone);
}

/** Gives a session's token. The person's other links end with this one. A volunteer's is not spent, since a session ends when idle. */
export function spendSignInLink({ db, appSecret, site }: Core, given: SpentLink, browser: Browser): Promise<string> {
  const id = readLinkToken(appSecret, 'sign_in', given.token);
  if (!id) throw spent();
  return db.transaction().execute(async (tx) => {
    // Locked before the link, as a removal locks them.
    const listed = await tx
      .selectFrom('staff')
      .select(['id', 'email', 'role'])
      .where('id', '=', tx.selectFrom('sign_in_links').select('staff_id').where('id', '=', id))
      .where(IS_LISTED)
      .forNoKeyUpdate()
      .executeTakeFirst();
    const duty = await tx
      .selectFrom('sign_in_links')
      .select('event_id')
      .where('id', '=', id)
      .where('expires_at', '>', NOW)
      .executeTakeFirst();
    if (duty?.event_id && listed?.role === 'door') return startSession(tx, listed, browser, 'link', duty.event_id);
    const link = await tx
      .deleteFrom('sign_in_links')
      .where('id', '=', id)
      .where('event_id', 'is', null)
      .where('expires_at', '>', NOW)
      .returning('staff_id')
      .executeTakeFirst();
    const staff = link?.staff_id === null ? await makeFirstAdmin(tx, given.email, site.timeZone) : listed;
    if (!link || !staff) throw spent();
    await tx.deleteFrom('sign_in_links').where('staff_id', '=', staff.id).where('event_id', 'is', null).execute();
    return startSession(tx, staff, browser, 'link');
  });
}
