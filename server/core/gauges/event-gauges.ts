import { sql, type RawBuilder } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Core } from '../core.ts';
import type { Db } from '../db/schema.ts';
import { clientBudget } from '../registrations/budgets.ts';
import { statusesWhere, statusIn } from '../registrations/statuses.ts';
import { CURRENT_EVENTS, readCurrentEvents, type CurrentEvent } from './current-events.ts';
import { readLinkSamples, SAMPLE_SIZE } from './link-sample.ts';
import { gaugesOf, sharedRead, type Read } from './scraped.ts';

/** Grouping holds by client is the dearest of these counts, and is left out at an event with more seats. */
const MOST_SEATS_BY_CLIENT = 10_000;

const LIVE = statusesWhere(({ hasEnded }) => !hasEnded);

/** Each condition is that of a partial index. The confirmed, who are the most, follow from the seats taken. */
const COUNTED = {
  pending: statusIn(['pending']),
  waiting: statusIn(['waiting']),
  unverified: statusIn(['unverified']),
  in_review: statusIn(['in_review']),
  lapsed: sql`end_reason = 'hold_lapsed' and seated_at is not null and coalesce(ended_by, 'lapse') = 'lapse'`,
  attended: sql`attended_at is not null`,
};

type Figure = RegistrationStatus | keyof typeof COUNTED | 'at_budget' | 'opened' | 'unopened';
type Figures = { slug: string } & Partial<Record<Figure, number>>;

function countsOf(events: CurrentEvent[]): RawBuilder<{ event_id: number; figure: Figure; count: number }> {
  const ids = events.map(({ id }) => id);
  const counts = Object.entries(COUNTED).map(
    ([figure, condition]) => sql`
      select event_id, ${sql.lit(figure)} as figure, count(*) from registrations
      where event_id = any(${ids}::integer[]) and ${condition} group by event_id`,
  );
  const budgets = events
    .filter(({ capacity }) => capacity !== null && capacity <= MOST_SEATS_BY_CLIENT)
    .map(({ id, taken, capacity }) => ({ id, taken, budget: clientBudget(capacity) }))
    .filter(({ taken, budget }) => taken >= budget);
  const atBudget = sql`
    select event_id, 'at_budget', count(*) from (
      select event_id from registrations
      join jsonb_to_recordset(${JSON.stringify(budgets)}::text::jsonb) as limited(id integer, budget integer) on limited.id = event_id
      where event_id = any(${budgets.map(({ id }) => id)}::integer[]) and status = 'pending' and client_key is not null
      group by event_id, budget, client_key having count(*) >= budget
    ) clients group by event_id`;
  return sql`${sql.join([...counts, atBudget], sql` union all `)}`;
}

function readFigures(db: Db): Promise<Figures[]> {
  // One snapshot, so that the statuses add up to the seats taken in the middle of a rush.
  const snapshot = db.transaction().setIsolationLevel('repeatable read');
  return snapshot.execute(async (tx) => {
    await sql`set local jit = off`.execute(tx);
    const events = await readCurrentEvents(tx);
    if (events.length === 0) return [];
    const { rows: counts } = await countsOf(events).execute(tx);
    const samples = await readLinkSamples(tx);
    return events.map(({ id, slug, taken }) => {
      const figures: Figures = { slug, ...samples.find(({ event_id }) => event_id === id) };
      for (const { event_id, figure, count } of counts) if (event_id === id) figures[figure] = count;
      return { ...figures, confirmed: taken - (figures.pending ?? 0) };
    });
  });
}

/** Read after `first` and apart from it, so that a slow count is never taken for a database that is away. */
export function registerEventGauges({ db, log, registry }: Core, first: Read<unknown>): void {
  const read = sharedRead(log, async () => ((await first()) ? readFigures(db) : undefined));
  const gauge = gaugesOf(registry, read);

  function perEvent(name: string, help: string, figure: Figure): void {
    gauge(name, `${help}, ${CURRENT_EVENTS}`, ['event'], (series, events = []) => {
      for (const event of events) series.set({ event: event.slug }, event[figure] ?? 0);
    });
  }

  function perEventBy(label: string, name: string, help: string, figures: Figure[]): void {
    gauge(name, `${help}, ${CURRENT_EVENTS}`, ['event', label], (series, events = []) => {
      for (const event of events)
        for (const figure of figures) series.set({ event: event.slug, [label]: figure }, event[figure] ?? 0);
    });
  }

  perEventBy('status', 'gardawan_event_registrations', 'Registrations that have not ended', LIVE);
  perEventBy('link', 'gardawan_event_recent_links', `The last ${SAMPLE_SIZE} people who have had time to open theirs`, [
    'opened',
    'unopened',
  ]);
  perEvent('gardawan_event_holds_lapsed', 'Held seats that ran out unconfirmed', 'lapsed');
  perEvent(
    'gardawan_event_clients_at_budget',
    `Clients that hold as many unconfirmed seats as one may, or 0 past ${MOST_SEATS_BY_CLIENT} seats`,
    'at_budget',
  );
  perEvent('gardawan_event_attended', 'Guests who came through the door or joined online', 'attended');
}
