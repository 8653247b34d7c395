import { mapRead, type CoreReader, type Read } from '#shared/core-reader.ts';
import type { EventSummary } from './event-summary.ts';

export const UPCOMING_LIMIT = 3;

// Kept, because on the server each import() goes through Node's loader again.
let summaries: Promise<typeof import('./event-summary.ts')> | undefined;

/** The next few active events, for a secondary block. */
export async function loadUpcoming(core: CoreReader, timeZone: string, except?: string): Promise<Read<EventSummary[]>> {
  summaries ??= import('./event-summary.ts');
  const [active, { summarise }] = await Promise.all([core.activeEvents(), summaries]);
  return mapRead(active, (events) =>
    events
      .filter(({ slug }) => slug !== except)
      .slice(0, UPCOMING_LIMIT)
      .map((event) => summarise(event, timeZone)),
  );
}
