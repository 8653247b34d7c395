import { sql } from 'kysely';
import type { Tx } from '../db/schema.ts';
import { damaged, type Backup, type Batch } from './format.ts';
import { BACKED_UP } from './tables.ts';

/** Those of a backup's columns that take their defaults instead. */
const NOT_COPIED: Record<string, string[]> = {
  // The triggers count the seats again. Capacity comes last, since it may have been lowered below the seats given.
  events: ['seats_taken', 'max_participants'],
  // New numbers, so that a worker finishing a delivery from before the restore cannot mark another one as sent.
  outbox: ['id', 'queued_at'],
};

/** Rows that the database's own rules refuse: SQLSTATE classes for bad data, a broken constraint, an unknown column. */
function asDamage(table: string, error: unknown): unknown {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return /^(?:22...|23...|42703|42601)$/.test(code) ? damaged(`a row of ${table} is not valid`) : error;
}

/** Names only the columns that the backup has, so that one added by a later migration gets its default. */
async function insertBatch(tx: Tx, { table, rows }: Batch): Promise<void> {
  if (!BACKED_UP.some((known) => known.table === table)) throw damaged('it names an unknown table');
  const names = Object.keys(rows[0] ?? {}).filter((name) => !NOT_COPIED[table]?.includes(name));
  const columns = sql.join(names.map((name) => sql.id(name)));
  await sql`
    insert into ${sql.table(table)} (${columns})
    select ${columns} from json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)}::text::json)
    ${table === 'markers' ? sql`on conflict (name) do nothing` : sql``}
  `
    .execute(tx)
    .catch((error: unknown) => {
      throw asDamage(table, error);
    });
}

/** Only ever forwards, because a rollback does not undo it. */
async function advanceSequences(tx: Tx): Promise<void> {
  const { rows } = await sql<{ table_name: string; column_name: string }>`
    select table_name::text, column_name::text from information_schema.columns
    where table_schema = current_schema() and is_identity = 'YES'
  `.execute(tx);
  for (const { table_name: table, column_name: column } of rows) {
    if (!BACKED_UP.some((known) => known.table === table)) continue;
    const sequence = sql`pg_get_serial_sequence(${table}, ${column})`;
    await sql`
      select setval(${sequence}, greatest(nextval(${sequence}), (select max(${sql.id(column)}) from ${sql.table(table)})))
    `.execute(tx);
  }
}

/** A backup with no staff must lock nobody out, and one from before the audit log must not wipe it. */
function isKept(table: string, { rows }: Backup['header']): boolean {
  return (table === 'staff' && !rows.staff) || (table === 'audit_log' && rows.audit_log === undefined);
}

/** Replaces the rows of every table. */
export async function loadTables(tx: Tx, { header, batches }: Backup): Promise<void> {
  // Not truncated, so that readers go on seeing the old rows until the commit.
  for (const { table } of BACKED_UP.toReversed()) if (!isKept(table, header)) await tx.deleteFrom(table).execute();
  // A plan made while a table was empty would scan all of it to check each foreign key.
  await sql`set local enable_seqscan = off; discard plans`.execute(tx);

  const capacities: { id: unknown; max_participants: unknown }[] = [];
  for await (const batch of batches) {
    await insertBatch(tx, batch);
    if (batch.table === 'events')
      capacities.push(...batch.rows.map(({ id, max_participants }) => ({ id, max_participants })));
  }
  await sql`set local enable_seqscan = on`.execute(tx);
  await sql`
    update events set max_participants = saved.max_participants
    from json_populate_recordset(null::events, ${JSON.stringify(capacities)}::text::json) saved
    where events.id = saved.id
  `.execute(tx);
  await advanceSequences(tx);
  await sql`analyze ${sql.join(BACKED_UP.map(({ table }) => sql.table(table)))}`.execute(tx);
}
