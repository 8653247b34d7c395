import { sql } from 'kysely';
import type { Core } from '../core.ts';
import type { Channel, Db } from '../db/schema.ts';
import { PRIORITY } from '../outbox/enqueue.ts';
import { MAX_EVENTS } from './current-events.ts';
import { registerEventGauges } from './event-gauges.ts';
import { gaugesOf, sharedRead } from './scraped.ts';

/** Counting stops here, so a scrape costs the same however long an outage has lasted. */
export const MAX_COUNT = 100_000;
/** Seconds without one being sent, after which the deliveries of messages count as a backlog of mail. */
const STALLED_AFTER = 60;
const MESSAGE = sql.lit(PRIORITY.message);

type State = {
  events: { slug: string; taken: number; capacity: number | null }[];
  outbox: { channel: Channel; pending: number; failed: number; oldest: number }[];
  /** `going` leaves out mailboxes that put us off, and `idle` is for how long none of those has gone. */
  messages: { scheduled: number; waiting: number; going: number; idle: number };
};

/** A large message takes long to drain, so its age says nothing. That it has stopped moving does. */
function withStalledMessages(
  lane: State['outbox'][number],
  { going, idle }: State['messages'],
): State['outbox'][number] {
  if (lane.channel !== 'mail' || going === 0 || idle < STALLED_AFTER) return lane;
  return { ...lane, pending: Math.min(lane.pending + going, MAX_COUNT), oldest: Math.max(lane.oldest, idle) };
}

async function readState(db: Db): Promise<State | undefined> {
  const { rows } = await sql<State>`
    select
      (select coalesce(json_agg(open), '[]') from (
        select slug, seats_taken as taken, max_participants as capacity from events
        where published and cancelled_at is null and registration_deadline >= now()
        order by event_date, id limit ${MAX_EVENTS}
      ) open) as events,
      (select json_agg(lane) from (
        select name as channel,
          (select count(*) from (
            select from outbox where status = 'pending' and channel = name and priority < ${MESSAGE}
            order by created_at limit ${MAX_COUNT}
          ) counted) as pending,
          (select count(*) from (
            select from outbox where status = 'failed' and channel = name order by created_at limit ${MAX_COUNT}
          ) counted) as failed,
          coalesce(extract(epoch from now() - (
            select created_at from outbox where status = 'pending' and channel = name and priority < ${MESSAGE}
            order by created_at limit 1
          )), 0) as oldest
        from unnest(array['mail', 'webhook']) name
      ) lane) as outbox,
      (select json_build_object(
          'scheduled', (select count(*) from guest_messages where state = 'scheduled'),
          'waiting', count(*),
          'going', count(*) filter (where priority = ${MESSAGE}),
          'idle', coalesce(extract(epoch from now() - greatest(
            min(created_at) filter (where priority = ${MESSAGE}),
            (select max(finished_at) from outbox where guest_message_id is not null and status = 'sent')
          )), 0))
        from (
          select priority, created_at from outbox where status = 'pending' and channel = 'mail' and priority >= ${MESSAGE}
          order by priority, due_at limit ${MAX_COUNT}
        ) counted) as messages
  `.execute(db);
  const [state] = rows;
  return state && { ...state, outbox: state.outbox.map((lane) => withStalledMessages(lane, state.messages)) };
}

/** Exported by core and not by the worker, because the backlog matters most when the worker is dead. */
export function registerStateGauges(core: Core): void {
  const read = sharedRead(core.log, () => readState(core.db));
  const gauge = gaugesOf(core.registry, read);
  registerEventGauges(core, read);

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

  function ofMessages(name: string, help: string, field: 'scheduled' | 'waiting'): void {
    gauge(name, help, [], (series, state) => (state ? series.set(state.messages[field]) : series.remove()));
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
  ofMessages('gardawan_messages_scheduled', 'Messages to guests that wait for their time', 'scheduled');
  ofMessages('gardawan_message_deliveries_pending', 'Guests whom a message has yet to reach', 'waiting');
}
