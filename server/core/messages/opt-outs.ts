import { sql } from 'kysely';
import { pathIn, type Language } from '#shared/language.ts';
import type { Core } from '../core.ts';
import type { Db } from '../db/schema.ts';
import { linkToken } from '../registrations/tokens.ts';

export const optOutUrl = ({ site, appSecret }: Core, registrationId: string, language: Language): string =>
  site.publicUrl + pathIn(language, `/opt-out/${linkToken(appSecret, 'opt_out', registrationId)}`);

export async function optedOutAt(db: Db, email: string): Promise<Date | undefined> {
  const { rows } = await sql<{
    created_at: Date;
  }>`select created_at from opt_outs where address = lower(${email})`.execute(db);
  return rows[0]?.created_at;
}

/** Says whether that is a change. */
export async function setOptedOut(db: Db, email: string, isOptedOut: boolean): Promise<boolean> {
  const change = isOptedOut
    ? sql`insert into opt_outs (address) values (lower(${email})) on conflict do nothing returning address`
    : sql`delete from opt_outs where address = lower(${email}) returning address`;
  return (await change.execute(db)).rows.length > 0;
}
