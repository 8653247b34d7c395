import { sql } from 'kysely';
import { Gauge } from 'prom-client';
import { withDeadline } from '#server/platform/deadline.ts';
import type { Core } from './core.ts';
import type { Channel, Db } from './db/schema.ts';

const READ_DEADLINE = 2000;
export const MAX_EVENTS = 50;
/** Counting stops here, so a scrape costs the same however long an outage has lasted. */
export const MAX_COUNT = 100_000;

type State = {
  events: { slug: string; taken: number; capacity: number | null }[];
  outbox: { channel: Channel; pending: number; failed: number; oldest: number }[];
};

async function readState(db: Db): Promise<State | undefined> {
  const { rows } = await sql<State>`
    select
      (select coalesce(json_agg(open), '[]') from (
        select slug, seats_taken as taken, max_participants as capacity from events
        where published and cancelled_at is null and event_date >= now() and registration_deadline >= now()
        order by event_date, id limit ${MAX_EVENTS}
      ) open) as events,
      (select json_agg(lane) from (
        select name as channel,
          (select count(*) from (
            select from outbox where status = 'pending' and channel = name order by created_at limit ${MAX_COUNT}
          ) counted) as pending,
          (select count(*) from (
            select from outbox where status = 'failed' and channel = name order by created_at limit ${MAX_COUNT}
          ) counted) as failed,
          coalesce(extract(epoch from now() - (
            select created_at from outbox where status = 'pending' and channel = name order by created_at limit 1
          )), 0) as oldest
        from unnest(array['mail', 'webhook']) name
      ) lane) as outbox
  `.execute(db);
  return rows[0];
}

/** One read serves all of a scrape's gauges, and later scrapes join it while the database hangs. */
function sharedRead({ db, log }: Core): () => Promise<State | undefined> {
  let reading: Promise<State | undefined> | undefined;
  return () => {
    reading ??= readState(db)
      .catch((err: unknown) => {
        log.debug({ err }, 'Could not read the gauges');
        return undefined;
      })
      .finally(() => (reading = undefined));
    return withDeadline(reading, READ_DEADLINE, 'The database').catch(() => undefined);
  };
}

/** Exported by core and not by the worker, because the backlog matters most when the worker is dead. */
export function registerStateGauges(core: Core): void {
  const read = sharedRead(core);

  function gauge(name: string, help: string, labelNames: string[], fill: (gauge: Gauge, state?: State) => void): void {
    async function collect(this: Gauge): Promise<void> {
      const state = await read();
      // An event that has closed, and a figure that cannot be read, are better absent than stale.
      this.reset();
      fill(this, state);
    }
    core.registry.registerMetric(new Gauge({ name, help, labelNames, registers: [], collect }));
  }

  function perEvent(name: string, help: string, value: (event: State['events'][number]) => number | null): void {
    gauge(name, `${help}, for the next ${MAX_EVENTS} open events`, ['event'], (series, state) => {
      for (const event of state?.events ?? []) {
        const seats = value(event);
        if (seats !== null) series.set({ event: event.slug }, seats);
      }
    });
  }

  function perChannel(name: string, help: string, field: 'pending' | 'failed' | 'oldest'): void {
    gauge(name, help, ['channel'], (series, state) => {
      for (const lane of state?.outbox ?? []) series.set({ channel: lane.channel }, Math.max(0, lane[field]));
    });
  }

  gauge('gardawan_database_up', 'Whether the database answered core in time for this scrape', [], (up, state) =>
    up.set(state ? 1 : 0),
  );
  perEvent('gardawan_event_seats_taken', 'Seats held or confirmed', ({ taken }) => taken);
  perEvent('gardawan_event_seats_left', 'Free seats where there is a limit', ({ taken, capacity }) =>
    capacity === null ? null : Math.max(0, capacity - taken),
  );
  perChannel('gardawan_outbox_pending', `Deliveries not yet made, counted up to ${MAX_COUNT}`, 'pending');
  perChannel('gardawan_outbox_failed', `Deliveries given up on, counted up to ${MAX_COUNT}`, 'failed');
  perChannel('gardawan_outbox_oldest_pending_seconds', 'Age of the oldest delivery not yet made, or 0', 'oldest');
}
