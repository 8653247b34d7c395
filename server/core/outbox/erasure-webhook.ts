// The webhook has to keep the address until it is sent, so it is written only where someone wants it. The worker's
// record decides that, because a command may erase without the site's settings.
import { sql } from 'kysely';
import type { Db, Tx } from '../db/schema.ts';

const MARKER = 'erasure_webhook_wanted';

export async function announceErasure(tx: Tx, email: string): Promise<void> {
  await sql`
    insert into errands (kind, address) select 'person.erased', ${email} from markers where name = ${MARKER}
  `.execute(tx);
}

export async function recordErasureWebhook(db: Db, isWanted: boolean): Promise<void> {
  const isRecorded = (await db.selectFrom('markers').select('name').where('name', '=', MARKER).execute()).length > 0;
  if (isWanted === isRecorded) return;
  if (isWanted) await sql`insert into markers (name) values (${MARKER}) on conflict do nothing`.execute(db);
  else await db.deleteFrom('markers').where('name', '=', MARKER).execute();
}
