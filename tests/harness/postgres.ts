import { randomBytes } from 'node:crypto';
import { chownSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Client, type QueryResultRow } from 'pg';
import { requireProgram } from '#infra/scripts/programs.ts';
import { postgresAccount, postgresCanReach } from '#infra/scripts/unprivileged.ts';
import { reservePort } from './ports.ts';
import { type Child, type ChildOptions, outputOf, startChild, temporaryDirectory } from './processes.ts';
import { waitUntil } from './wait.ts';

/** Through this variable `npm test` shares one cluster with all of its test processes. */
export const SHARED_CLUSTER_VARIABLE = 'GARDAWAN_TEST_POSTGRES_URL';

export type Query = <Row extends QueryResultRow = QueryResultRow>(sql: string, values?: unknown[]) => Promise<Row[]>;
export type Database = { url: string; query: Query; drop: () => Promise<unknown> };

export type Postgres = {
  url: string;
  createDatabase: () => Promise<Database>;
  /** An orderly shutdown that ends every session. The data stays. */
  shutDown: () => Promise<unknown>;
  /** A shutdown without a checkpoint, so that the next start recovers from the write-ahead log. */
  crash: () => Promise<unknown>;
  start: () => Promise<void>;
  restart: () => Promise<void>;
  /** A copy that follows this cluster. From then on a commit here waits until the copy has it. */
  startStandby: () => Promise<Postgres>;
  /** Makes a standby the primary. */
  promote: () => Promise<unknown>;
  /** Restarts it as a standby, which answers and takes no writes. */
  demote: () => Promise<void>;
  /** Ends the cluster and removes its data. */
  stop: () => Promise<void>;
};

/** Each query has a connection of its own, so that it works after a restart and leaves nothing open. */
export function queryAt(url: string): Query {
  return async <Row extends QueryResultRow>(sql: string, values?: unknown[]): Promise<Row[]> => {
    const client = new Client({ connectionString: url });
    // A lost connection also rejects the query, which is where it is reported.
    client.on('error', () => undefined);
    await client.connect();
    try {
      return (await client.query<Row>(sql, values)).rows;
    } finally {
      await client.end();
    }
  };
}

async function createDatabaseAt(clusterUrl: string): Promise<Database> {
  const name = `gardawan_${randomBytes(6).toString('hex')}`;
  const administer = queryAt(clusterUrl);
  await administer(`create database ${name}`);
  const url = new URL(`/${name}`, clusterUrl).href;
  return { url, query: queryAt(url), drop: () => administer(`drop database ${name} with (force)`) };
}

/** A directory of the account that runs PostgreSQL, and the options that run a program there as that account. */
export function postgresHome(): {
  home: string;
  options: ChildOptions;
  write: (name: string, text: string | Buffer) => void;
} {
  const account = postgresAccount();
  const home = temporaryDirectory(postgresCanReach(tmpdir()) ? tmpdir() : '/tmp');
  if (account) chownSync(home, account.uid, account.gid);
  function write(name: string, text: string | Buffer): void {
    writeFileSync(path.join(home, name), text, { mode: 0o600 });
    if (account) chownSync(path.join(home, name), account.uid, account.gid);
  }
  return { home, options: { ...account, cwd: home, env: { LC_ALL: 'C', TZ: 'UTC' } }, write };
}

/** A private cluster on loopback with PostgreSQL's own durability settings, fsync included. */
export async function startPostgres(primaryUrl?: string): Promise<Postgres> {
  const initdb = await requireProgram('initdb');
  const { home, options, write } = postgresHome();
  const data = path.join(home, 'data');
  const password = primaryUrl ? new URL(primaryUrl).password : randomBytes(12).toString('hex');
  if (primaryUrl) {
    const copy = [`--dbname=${primaryUrl}`, '--write-recovery-conf', '--checkpoint=fast', '--no-sync'];
    await outputOf(await requireProgram('pg_basebackup'), ['-D', data, ...copy], options);
  } else {
    write('password', password);
    const access = ['--username=gardawan', '--pwfile=password', '--auth=password'];
    await outputOf(initdb, ['-D', data, ...access, '--encoding=UTF8', '--locale=C', '--no-sync'], options);
  }

  const port = await reservePort();
  const url = `postgres://gardawan:${password}@127.0.0.1:${port}/postgres`;
  const settings = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', 'max_connections=300'];
  let server: Child | undefined;

  async function start(): Promise<void> {
    const args = ['-D', data, ...settings.flatMap((setting) => ['-c', setting])];
    server = startChild(path.join(path.dirname(initdb), 'postgres'), args, { ...options, orphanSignal: 'SIGQUIT' });
    await server.waitUntilReady(() => queryAt(url)('select 1').then(Boolean, () => false));
  }
  const shutDown = async (): Promise<unknown> => server?.kill('SIGINT');
  const crash = async (): Promise<unknown> => server?.kill('SIGQUIT');

  async function startStandby(): Promise<Postgres> {
    const standby = await startPostgres(url);
    const query = queryAt(url);
    await query(`alter system set synchronous_standby_names = '*'`);
    await query('select pg_reload_conf()');
    const inStep = `select from pg_stat_replication where sync_state = 'sync'`;
    await waitUntil('the standby to catch up', async () => (await query(inStep)).length);
    return standby;
  }

  async function demote(): Promise<void> {
    await shutDown();
    write('data/standby.signal', '');
    await start();
  }

  await start();
  return {
    url,
    createDatabase: () => createDatabaseAt(url),
    shutDown,
    crash,
    start,
    restart: () => shutDown().then(start),
    startStandby,
    promote: () => queryAt(url)('select pg_promote()'),
    demote,
    stop: () => crash().then(() => rmSync(home, { recursive: true, force: true })),
  };
}

let sharedCluster: Promise<Postgres> | undefined;

/** An empty database on the run's cluster, or on one that this process starts at first need and keeps. */
export async function createDatabase(): Promise<Database> {
  return createDatabaseAt(process.env[SHARED_CLUSTER_VARIABLE] ?? (await (sharedCluster ??= startPostgres())).url);
}
