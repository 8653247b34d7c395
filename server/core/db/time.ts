import { sql, type RawBuilder } from 'kysely';

/** The database's clock decides every deadline, so processes on different machines cannot disagree. */
export const NOW = sql<Date>`now()`;

/** Negative for the past. */
export function fromNow(milliseconds: number): RawBuilder<Date> {
  return sql<Date>`(now() + ${milliseconds}::float8 * interval '1 millisecond')`;
}
