import { sql } from 'kysely';
import type { Tx } from './schema.ts';

const ATTEMPTS = 60;
const LOCK_TIMED_OUT = '55P03';

/**
 * Takes all the locks or none, and says which. It gives way sooner than PostgreSQL looks for a deadlock, so that no
 * visitor's transaction is ended for it.
 */
export async function lockTables(tx: Tx, tables: string[], mode: 'exclusive' | 'access exclusive'): Promise<boolean> {
  const names = sql.join(tables.map((table) => sql.table(table)));
  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    await sql`savepoint locking; set local lock_timeout = '400ms'`.execute(tx);
    try {
      await sql`lock table ${names} in ${sql.raw(mode)} mode; set local lock_timeout = 0`.execute(tx);
      return true;
    } catch (error) {
      if (!(error instanceof Error && 'code' in error && error.code === LOCK_TIMED_OUT)) throw error;
      await sql`rollback to savepoint locking`.execute(tx);
    }
  }
  return false;
}
