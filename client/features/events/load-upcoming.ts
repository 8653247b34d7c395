import { mapRead, type CoreReader, type Read } from '#shared/core-reader.ts';
import type { EventSummary } from './event-summary.ts';

export const UPCOMING_LIMIT = 3;

/** The next few active events, for a secondary block. */
export async function loadUpcoming(core: CoreReader, timeZone: string, except?: string): Promise<Read<EventSummary[]>> {
  const [active, { summarise }] = await Promise.all([core.activeEvents(), import('./event-summary.ts')]);
  return mapRead(active, (events) =>
    events
      .filter(({ slug }) => slug !== except)
      .slice(0, UPCOMING_LIMIT)
      .map((event) => summarise(event, timeZone)),
  );
}
