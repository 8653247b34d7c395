import { EventEmitter } from 'node:events';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { PoolUsage } from './database.ts';

// Queries resolve without touching the event loop, so an unbroken run of them would stall every socket.
const LONGEST_RUN = 5;

export type QueryResult<Row> = { rows: Row[]; rowCount: number; command: string };

const LISTEN = /^\s*listen\s/i;

/** A panic, such as over a log that cannot be written, ends a real server. PGlite would spin on the next query. */
function isCrash(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  return error.name === 'RuntimeError' || ('severity' in error && ['PANIC', 'FATAL'].includes(String(error.severity)));
}

/** PGlite's one connection, taken in turns. After a crash it is opened afresh, and recovers as from a power cut. */
export class SharedConnection {
  readonly notifications = new EventEmitter().setMaxListeners(0);
  readonly #reopen: () => Promise<PGlite>;
  readonly #listens = new Set<string>();
  #pglite: PGlite | undefined;
  #lastTurn: Promise<void> = Promise.resolve();
  #takers = 0;
  #yieldedAt = 0;

  constructor(pglite: PGlite, reopen: () => Promise<PGlite>) {
    this.#reopen = reopen;
    this.#adopt(pglite);
  }

  #adopt(pglite: PGlite): PGlite {
    pglite.onNotification((channel, payload) => this.notifications.emit('notification', { channel, payload }));
    this.#pglite = pglite;
    return pglite;
  }

  async #recover(): Promise<PGlite> {
    const pglite = await this.#reopen();
    for (const statement of this.#listens) await pglite.exec(statement);
    return this.#adopt(pglite);
  }

  /** Only in the caller's turn. */
  async run<Row>(text: string, parameters: readonly unknown[]): Promise<QueryResult<Row>> {
    const pglite = this.#pglite ?? (await this.#recover());
    try {
      // As in node-postgres, text without parameters may hold several statements.
      const result =
        parameters.length > 0 ? await pglite.query(text, [...parameters]) : (await pglite.exec(text)).at(-1);
      if (LISTEN.test(text)) this.#listens.add(text);
      return { rows: (result?.rows ?? []) as Row[], rowCount: result?.rowCount ?? 0, command: result?.command ?? '' };
    } catch (error) {
      // Not closed, since that would write to the files from a state that cannot be trusted.
      if (isCrash(error)) this.#pglite = undefined;
      throw error;
    }
  }

  isInTransaction(): boolean {
    return this.#pglite?.isInTransaction() ?? false;
  }

  async close(): Promise<void> {
    const endTurn = await this.takeTurn();
    try {
      await this.#pglite?.close();
    } finally {
      endTurn();
    }
  }

  /** Resolves, when it is the caller's turn, to the function that ends the turn. */
  async takeTurn(): Promise<() => void> {
    const previous = this.#lastTurn;
    let pass: () => void;
    this.#lastTurn = new Promise((resolve) => (pass = resolve));
    this.#takers += 1;
    await previous;
    if (performance.now() - this.#yieldedAt > LONGEST_RUN) {
      await yieldToEventLoop();
      this.#yieldedAt = performance.now();
    }
    return () => {
      this.#takers -= 1;
      pass();
    };
  }

  usage(): PoolUsage {
    const busy = Math.min(this.#takers, 1);
    return { busy, idle: 1 - busy, waiting: this.#takers - busy };
  }
}

/** Keeps its turn only while a transaction is open, so that a client held just to listen blocks nobody. */
class PgliteClient extends EventEmitter {
  readonly #connection: SharedConnection;
  readonly #onNotification = (message: unknown): void => void this.emit('notification', message);
  #crash: Error | undefined;
  #endTurn: (() => void) | undefined;
  #lastQuery: Promise<unknown> = Promise.resolve();

  constructor(connection: SharedConnection) {
    super();
    this.#connection = connection;
    connection.notifications.on('notification', this.#onNotification);
  }

  query<Row>(text: string, parameters: readonly unknown[] = []): Promise<QueryResult<Row>> {
    const result = this.#lastQuery.then(() => this.#run<Row>(text, parameters));
    this.#lastQuery = result.catch(() => undefined);
    return result;
  }

  async #run<Row>(text: string, parameters: readonly unknown[]): Promise<QueryResult<Row>> {
    // The rest of a transaction that a crash ended must not run outside it.
    if (this.#crash) throw this.#crash;
    const wasInTransaction = this.#endTurn !== undefined;
    const endTurn = this.#endTurn ?? (await this.#connection.takeTurn());
    this.#endTurn = endTurn;
    try {
      return await this.#connection.run<Row>(text, parameters);
    } catch (error) {
      if (wasInTransaction && isCrash(error)) this.#crash = error;
      throw error;
    } finally {
      if (!this.#connection.isInTransaction()) {
        this.#endTurn = undefined;
        endTurn();
      }
    }
  }

  release(): void {
    this.#connection.notifications.off('notification', this.#onNotification);
    if (this.#endTurn) this.query('rollback').catch(() => undefined);
  }
}

/** Looks like a `pg.Pool`, so that Kysely and BullMQ run on PGlite as they do on PostgreSQL. */
export class PglitePool extends EventEmitter {
  readonly #connection: SharedConnection;

  constructor(connection: SharedConnection) {
    super();
    this.#connection = connection;
  }

  connect(): Promise<PgliteClient> {
    return Promise.resolve(new PgliteClient(this.#connection));
  }

  async query<Row>(text: string, parameters?: readonly unknown[]): Promise<QueryResult<Row>> {
    const client = await this.connect();
    try {
      return await client.query<Row>(text, parameters);
    } finally {
      client.release();
    }
  }

  /** The connection belongs to whoever opened it. */
  end(): Promise<void> {
    return Promise.resolve();
  }
}
