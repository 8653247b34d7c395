import type { ReactNode } from 'react';
import { Deferred } from '#client/renderer/deferred.tsx';
import { useSite } from '#client/renderer/page-context.ts';
import { messages } from '#shared/messages.ts';
import { EventCards, EventCardsLoading } from '../list/event-cards.tsx';
import { UpcomingSection } from '../list/upcoming-section.tsx';
import { loadUpcoming } from '../load-upcoming.ts';

export function OtherEvents({ except }: { except: string }): ReactNode {
  const { timeZone } = useSite();
  return (
    <UpcomingSection id="other-events" tone="subtle" title={messages.events.otherEvents}>
      <Deferred
        name="other-events"
        fallback={<EventCardsLoading />}
        load={(core) => loadUpcoming(core, timeZone, except)}
      >
        {(events) => <EventCards events={events} />}
      </Deferred>
    </UpcomingSection>
  );
}
