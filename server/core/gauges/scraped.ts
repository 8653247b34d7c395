// Gauges that are read from the database as Prometheus asks for them.
import { Gauge, type Registry } from 'prom-client';
import { withDeadline } from '#server/platform/deadline.ts';
import type { Logger } from '#server/platform/log.ts';

const READ_DEADLINE = 2000;

/** Undefined when the database fails or is slow. */
export type Read<State> = () => Promise<State | undefined>;

/** One read serves all of a scrape's gauges, and later scrapes join it while the database hangs. */
export function sharedRead<State>(log: Logger, read: Read<State>): Read<State> {
  let reading: Promise<State | undefined> | undefined;
  return () => {
    reading ??= read()
      .catch((err: unknown) => {
        log.debug({ err }, 'Could not read the gauges');
        return undefined;
      })
      .finally(() => (reading = undefined));
    return withDeadline(reading, READ_DEADLINE, 'The database').catch(() => undefined);
  };
}

type AddGauge<State> = (
  name: string,
  help: string,
  labelNames: string[],
  fill: (gauge: Gauge, state?: State) => void,
) => void;

export function gaugesOf<State>(registry: Registry, read: Read<State>): AddGauge<State> {
  return (name, help, labelNames, fill) => {
    async function collect(this: Gauge): Promise<void> {
      const state = await read();
      // An event that has closed, and a figure that cannot be read, are better absent than stale.
      this.reset();
      fill(this, state);
    }
    registry.registerMetric(new Gauge({ name, help, labelNames, registers: [], collect }));
  };
}
