import { randomBytes } from 'node:crypto';
import { chownSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Client, type QueryResultRow } from 'pg';
import { requireProgram } from '#infra/scripts/programs.ts';
import { postgresAccount, postgresCanReach } from '#infra/scripts/unprivileged.ts';
import { reservePort } from './ports.ts';
import { type Child, outputOf, startChild, temporaryDirectory } from './processes.ts';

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
  /** Ends the cluster and removes its data. */
  stop: () => Promise<void>;
};

/** Each query has a connection of its own, so that it works after a restart and leaves nothing open. */
function queryAt(url: string): Query {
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

/** A private cluster on loopback with PostgreSQL's own durability settings, fsync included. */
export async function startPostgres(): Promise<Postgres> {
  const initdb = await requireProgram('initdb');
  const account = postgresAccount();
  const home = temporaryDirectory(postgresCanReach(tmpdir()) ? tmpdir() : '/tmp');
  if (account) chownSync(home, account.uid, account.gid);
  const data = path.join(home, 'data');
  const options = { ...account, cwd: home, env: { LC_ALL: 'C', TZ: 'UTC' } };
  const password = randomBytes(12).toString('hex');
  writeFileSync(path.join(home, 'password'), password, { mode: 0o600 });
  if (account) chownSync(path.join(home, 'password'), account.uid, account.gid);
  const access = ['--username=gardawan', '--pwfile=password', '--auth=password'];
  await outputOf(initdb, ['-D', data, ...access, '--encoding=UTF8', '--locale=C', '--no-sync'], options);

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

  await start();
  return {
    url,
    createDatabase: () => createDatabaseAt(url),
    shutDown,
    crash,
    start,
    restart: () => shutDown().then(start),
    stop: () => crash().then(() => rmSync(home, { recursive: true, force: true })),
  };
}

let sharedCluster: Promise<Postgres> | undefined;

/** An empty database on the run's cluster, or on one that this process starts at first need and keeps. */
export async function createDatabase(): Promise<Database> {
  return createDatabaseAt(process.env[SHARED_CLUSTER_VARIABLE] ?? (await (sharedCluster ??= startPostgres())).url);
}
