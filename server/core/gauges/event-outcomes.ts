import { Counter } from 'prom-client';
import type { Core } from '../core.ts';
import { CURRENT_EVENTS, readCurrentEvents } from './current-events.ts';
import { sharedRead } from './scraped.ts';

type Tally = { slug: string; counts: Map<string, number> };

/** A caller can name any id, so an event is counted only from the scrape that finds it current. */
export function createEventOutcomes(
  { db, log, registry }: Core,
  outcomes: string[],
): (eventId: number, outcome: string) => void {
  const read = sharedRead(log, () => readCurrentEvents(db));
  const fromZero = (): Tally['counts'] => new Map(outcomes.map((outcome) => [outcome, 0]));
  let tallies = new Map<number, Tally>();

  registry.registerMetric(
    new Counter({
      name: 'gardawan_event_registration_outcomes_total',
      help: `Requests for a seat or a place in line, ${CURRENT_EVENTS}`,
      labelNames: ['event', 'outcome'],
      registers: [],
      async collect() {
        const events = await read();
        if (events)
          tallies = new Map(
            events.map(({ id, slug }) => [id, { slug, counts: tallies.get(id)?.counts ?? fromZero() }]),
          );
        this.reset();
        for (const { slug, counts } of tallies.values())
          for (const [outcome, count] of counts) this.inc({ event: slug, outcome }, count);
      },
    }),
  );

  return (eventId, outcome) => {
    const counts = tallies.get(eventId)?.counts;
    counts?.set(outcome, (counts.get(outcome) ?? 0) + 1);
  };
}
