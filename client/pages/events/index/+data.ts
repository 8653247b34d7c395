import type { PageContextServer } from 'vike/types';
import { summarise, type EventSummary } from '#client/features/events/event-summary.ts';
import type { EventLists } from '#client/features/events/list/events-page.tsx';
import type { PublicEvent } from '#shared/contracts/answers.ts';
import { mapRead } from '#shared/core-reader.ts';

export async function data(pageContext: PageContextServer): Promise<EventLists> {
  const { core, site, language } = pageContext;
  const [active, closed, past] = await Promise.all([
    core.activeEvents(),
    core.upcomingClosedEvents(),
    core.pastEvents(),
  ]);
  if (active.state !== 'loaded') pageContext.status = 503;
  const summariseAll = (events: PublicEvent[]): EventSummary[] =>
    events.map((event) => summarise(event, site.timeZone, language));
  return { active: mapRead(active, summariseAll), closed: mapRead(closed, summariseAll), past };
}
