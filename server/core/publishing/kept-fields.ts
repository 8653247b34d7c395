// A caller that does not know of a field must not clear it.
import * as z from 'zod';
import { Failure } from '#server/platform/http/failure.ts';
import { eventOptionsSchema, type EventOptionFields } from '#shared/contracts/event-options.ts';
import type { EventContent } from '#shared/contracts/operator-content.ts';
import { UNSET_OPTIONS } from '#shared/rules/event-options.ts';
import type { Db } from '../db/schema.ts';
import { readPages } from './pages.ts';

type Kept = EventOptionFields & { publish_date: string | null };

const keptOfPage = z.object({ ...eventOptionsSchema.shape, publish_date: z.string().nullable() });

/** Each with what its page has now for the fields that it leaves out. A sample passes nothing on. */
export async function withKeptFields(db: Db, events: EventContent[]): Promise<(EventContent & Kept)[]> {
  const pages = await readPages(
    db,
    'events',
    events.map(({ slug }) => slug),
  );
  return events.map((event, index) => {
    const page = pages.get(event.slug);
    const kept = page && !page.sample ? keptOfPage.parse(page.fields) : { ...UNSET_OPTIONS, publish_date: null };
    const whole = { ...kept, ...event };
    if (whole.registration_opens && Date.parse(whole.registration_opens) >= Date.parse(whole.registration_deadline)) {
      const message = `must be after registration_opens, which stays ${whole.registration_opens} unless it is given`;
      throw new Failure('invalid', message, { fields: { [`events.${index}.registration_deadline`]: message } });
    }
    return whole;
  });
}
