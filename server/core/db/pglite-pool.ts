import { EventEmitter } from 'node:events';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { PoolUsage } from './database.ts';

// Queries resolve without touching the event loop, so an unbroken run of them would stall every socket.
const LONGEST_RUN = 5;

export type QueryResult<Row> = { rows: Row[]; rowCount: number; command: string };

/** PGlite's one connection, taken in turns. */
export class SharedConnection {
  readonly pglite: PGlite;
  #lastTurn: Promise<void> = Promise.resolve();
  #takers = 0;
  #yieldedAt = 0;

  constructor(pglite: PGlite) {
    this.pglite = pglite;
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
  readonly #stopListening: () => void;
  #endTurn: (() => void) | undefined;
  #lastQuery: Promise<unknown> = Promise.resolve();

  constructor(connection: SharedConnection) {
    super();
    this.#connection = connection;
    this.#stopListening = connection.pglite.onNotification((channel, payload) => {
      this.emit('notification', { channel, payload });
    });
  }

  query<Row>(text: string, parameters: readonly unknown[] = []): Promise<QueryResult<Row>> {
    const result = this.#lastQuery.then(() => this.#run<Row>(text, parameters));
    this.#lastQuery = result.catch(() => undefined);
    return result;
  }

  async #run<Row>(text: string, parameters: readonly unknown[]): Promise<QueryResult<Row>> {
    const { pglite } = this.#connection;
    const endTurn = this.#endTurn ?? (await this.#connection.takeTurn());
    this.#endTurn = endTurn;
    try {
      // As in node-postgres, text without parameters may hold several statements.
      const result =
        parameters.length > 0 ? await pglite.query(text, [...parameters]) : (await pglite.exec(text)).at(-1);
      return { rows: (result?.rows ?? []) as Row[], rowCount: result?.rowCount ?? 0, command: result?.command ?? '' };
    } finally {
      if (!pglite.isInTransaction()) {
        this.#endTurn = undefined;
        endTurn();
      }
    }
  }

  release(): void {
    this.#stopListening();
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
