import { callApi, type ApiAnswer } from '#tests/harness/http.ts';
import type { Stack } from '#tests/harness/stack.ts';

/** A call through the console from a browser that has no session, unless `headers` gives it one. */
export function fromBrowser(
  stack: Stack,
  route: string,
  body?: object,
  headers: Record<string, string> = {},
): Promise<ApiAnswer> {
  return callApi(`${stack.consoleUrl}/api${route}`, { body, headers: { origin: stack.consoleUrl, ...headers } });
}

export const cookieOf = ({ headers }: ApiAnswer): string => headers.get('set-cookie')?.split(';')[0] ?? '';

export const tokenOf = (url: unknown): string => new URL(String(url)).hash.slice(1);

export async function everyRow(stack: Stack): Promise<string> {
  const tables = await stack.query<{ rows: string }>(`
    select query_to_xml('select * from ' || tablename, true, false, '')::text as rows from pg_tables where schemaname = 'public'`);
  return tables.map(({ rows }) => rows).join('');
}
