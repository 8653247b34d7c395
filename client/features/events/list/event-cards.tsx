import { CalendarX } from 'lucide';
import type { ReactNode } from 'react';
import { Island } from '#client/islands/island.tsx';
import { useSite } from '#client/renderer/page-context.ts';
import { CardGrid } from '#client/ui/card.tsx';
import { StateMessage } from '#client/ui/state-message.tsx';
import { useWords } from '#client/ui/words.ts';
import type { Read } from '#shared/core-reader.ts';
import type { EventSummary } from '../event-summary.ts';
import { island as registrationDialog } from '../registration/registration-dialog.island.tsx';
import { RetryButton } from '../retry-button.tsx';
import { EventCard } from './event-card.tsx';

type EventCardsProps = {
  events: Read<EventSummary[]>;
  /** Whether the first card is in view when the page opens. */
  leading?: boolean;
};

export function EventsFailed(): ReactNode {
  return <StateMessage kind="error" heading="h3" title={useWords('eventLists').failed} actions={<RetryButton />} />;
}

/** A list of active events in each of its states. Its page needs one `<SignUpDialog>`. */
export function EventCards({ events, leading = false }: EventCardsProps): ReactNode {
  const words = useWords('eventLists');
  const listed = events.state === 'loaded' ? events.value : [];
  return (
    <div data-region="active-events" data-failed={events.state !== 'loaded' || undefined}>
      {events.state !== 'loaded' && <EventsFailed />}
      {events.state === 'loaded' && listed.length === 0 && (
        <StateMessage kind="empty" heading="h3" icon={CalendarX} title={words.emptyTitle}>
          {words.empty}
        </StateMessage>
      )}
      {listed.length > 0 && (
        <CardGrid>
          {listed.map((event, index) => (
            <EventCard key={event.id} event={event} priority={leading && index === 0} />
          ))}
        </CardGrid>
      )}
    </div>
  );
}

export function SignUpDialog(): ReactNode {
  return <Island of={registrationDialog} props={{ timeZone: useSite().timeZone }} />;
}
