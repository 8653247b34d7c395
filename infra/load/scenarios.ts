import pg from 'pg';
import { letPicturesBeSized } from '#tests/harness/embedded-data.ts';
import type { Environment } from '#tests/harness/processes.ts';
import type { Stack } from '#tests/harness/stack.ts';
import { burst, BURST_SEATS } from './burst.ts';
import { opening, OPENING_SEATS, opensSoon } from './opening.ts';

type Undo = () => Promise<unknown>;

export type Scenario = {
  /** Left out for unlimited. */
  seats?: number;
  /** Whether the run must end with every seat given. */
  sellsOut?: true;
  settings?: Environment;
  /** More of the event's fields. */
  fields?: () => Record<string, unknown>;
  /** Puts the stack into the state that the scenario is about. Adds to `seated` whoever it registers. */
  prepare?: (stack: Stack, eventId: number, seated: string[]) => Promise<Undo | undefined>;
  /** Sends the load in place of a k6 script. */
  drive?: typeof burst;
};

// Whoever queued on the event's row would now wait for the whole run, and fail it.
async function fillAndLock(stack: Stack, eventId: number, seated: string[]): Promise<Undo> {
  seated.push((await stack.register(eventId)).email);
  const client = new pg.Client(stack.env.DATABASE_URL);
  await client.connect();
  await client.query('begin');
  await client.query('select from events where id = $1 for no key update', [eventId]);
  return () => client.end();
}

// k6 shares the machine and cannot send three times what an unhindered stack takes, so the database is slowed.
// A request waits for two batches of at least 0.16 s, which with 32 in flight gives up to 100 registrations a second.
async function slowEveryBatch(stack: Stack): Promise<undefined> {
  await stack.query(`
    create function slow_batch() returns trigger language plpgsql as 'begin perform pg_sleep(0.16); return null; end';
    create trigger slow_batch after insert on registrations for each statement execute function slow_batch()`);
}

const BEHIND_A_PROXY = { RATE_LIMIT: 'on', TRUST_PROXY: '1' };
// A new site spends its first minute making the sizes of the sample pictures, which takes most of a core.
const NO_SAMPLES = { SAMPLE_CONTENT: 'off' };
const sizePictures = (stack: Stack): Promise<undefined> => letPicturesBeSized(stack.worker).then(() => undefined);

/** Each that does not drive itself has a script of the same name in k6/. */
export const SCENARIOS: Record<string, Scenario> = {
  smoke: { seats: 10 },
  browse: { prepare: sizePictures },
  launch: { seats: 1000, sellsOut: true },
  opening: { seats: OPENING_SEATS, sellsOut: true, settings: BEHIND_A_PROXY, fields: opensSoon, drive: opening },
  'sold-out': { seats: 1, sellsOut: true, prepare: fillAndLock },
  burst: { seats: BURST_SEATS, sellsOut: true, settings: { ...BEHIND_A_PROXY, ...NO_SAMPLES }, drive: burst },
  flood: { settings: BEHIND_A_PROXY },
  // A short wait, since k6 needs a virtual user for everyone in line.
  overload: { settings: { ...NO_SAMPLES, MAX_IN_FLIGHT: '32', MAX_WAIT: '1s' }, prepare: slowEveryBatch },
  soak: { prepare: sizePictures },
};
