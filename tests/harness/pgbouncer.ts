import { requireProgram } from '#infra/scripts/programs.ts';
import { reservePort } from './ports.ts';
import { postgresHome, queryAt } from './postgres.ts';
import type { PrivateCa } from './private-ca.ts';
import { type Child, startChild } from './processes.ts';

export type PgBouncer = { url: string; start: () => Promise<void>; kill: () => Promise<unknown> };

/** In transaction mode, with fewer server sessions than clients and a different one for each transaction. */
export async function startPgBouncer(databaseUrl: string, tls?: PrivateCa): Promise<PgBouncer> {
  const program = await requireProgram('pgbouncer');
  const { options, write } = postgresHome();
  const database = new URL(databaseUrl);
  const pooled = new URL(databaseUrl);
  pooled.port = String(await reservePort());
  const config = [
    '[databases]',
    `* = host=${database.hostname} port=${database.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${pooled.port}`,
    'unix_socket_dir =',
    'auth_type = plain',
    'auth_file = users',
    'pool_mode = transaction',
    'default_pool_size = 6',
    'server_round_robin = 1',
  ];
  if (tls) {
    write('key', tls.key);
    write('cert', tls.cert);
    config.push('client_tls_sslmode = allow', 'client_tls_key_file = key', 'client_tls_cert_file = cert');
  }
  write('users', `"${database.username}" "${database.password}"\n`);
  write('pgbouncer.ini', `${config.join('\n')}\n`);
  let server: Child | undefined;

  async function start(): Promise<void> {
    server = startChild(program, ['pgbouncer.ini'], options);
    await server.waitUntilReady(() => queryAt(pooled.href)('select 1').then(Boolean, () => false));
  }

  await start();
  return { url: pooled.href, start, kill: async () => server?.kill() };
}
