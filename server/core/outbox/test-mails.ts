import { Failure } from '#server/platform/http/failure.ts';
import type { TestMailReport } from '#shared/contracts/admin.ts';
import { audit } from '../audit/audit.ts';
import type { Db } from '../db/schema.ts';
import type { Actor } from '../staff/actor.ts';

/** The worker sends it, since it alone has the mail server's settings. */
export function requestTestMail(db: Db, actor: Actor, address: string): Promise<number> {
  return db.transaction().execute(async (tx) => {
    await audit(tx, actor, { action: 'deliveries.tested' });
    const { id } = await tx
      .insertInto('errands')
      .values({ kind: 'test', address })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  });
}

export async function readTestMail(db: Db, id: number, { ofMessage = false } = {}): Promise<TestMailReport | null> {
  const found = await db
    .selectFrom('errands')
    .select('report')
    .where('kind', '=', 'test')
    .where('letter', ofMessage ? 'is not' : 'is', null)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!found) throw new Failure('not_found', 'That test is no longer kept. Send another.');
  return found.report;
}
