import type { ReactNode } from 'react';
import { eventsTeaser } from '#client/content/events.ts';
import { Deferred } from '#client/renderer/deferred.tsx';
import { useSite } from '#client/renderer/page-context.ts';
import { EventCards, EventCardsLoading } from './list/event-cards.tsx';
import { UpcomingSection } from './list/upcoming-section.tsx';
import { loadUpcoming } from './load-upcoming.ts';

export function EventsTeaser(): ReactNode {
  const { timeZone } = useSite();
  return (
    // The section is outside the block, so that its anchor is there from the first flush.
    <UpcomingSection id="events" tone="white" {...eventsTeaser}>
      <Deferred name="events-teaser" fallback={<EventCardsLoading />} load={(core) => loadUpcoming(core, timeZone)}>
        {(events) => <EventCards events={events} />}
      </Deferred>
    </UpcomingSection>
  );
}
