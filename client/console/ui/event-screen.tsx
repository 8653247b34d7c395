import type { ReactNode } from 'react';
import { useEvents } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Screen, type ScreenProps } from './screen.tsx';
import { EVENT_STATES, State, Time } from './words.tsx';

/** The frame that an event's details, guests, messages and results share. */
export function EventScreen({
  slug,
  ...rest
}: { slug: string } & Pick<ScreenProps, 'actions' | 'children'>): ReactNode {
  const { may } = useSession();
  const event = useEvents().data?.data.find((each) => each.slug === slug);
  const tabs = [
    ...(may('marketing') ? [{ to: `/events/${slug}`, label: 'Details' }] : []),
    { to: `/events/${slug}/guests`, label: 'Guests' },
    ...(may('marketing') ? [{ to: `/events/${slug}/messages`, label: 'Messages' }] : []),
    ...(may('marketing') ? [{ to: `/events/${slug}/door`, label: 'Door' }] : []),
    ...(may('marketing') ? [{ to: `/events/${slug}/attendance`, label: 'Attendance' }] : []),
    { to: `/events/${slug}/results`, label: 'Results' },
  ];
  return (
    <Screen
      {...rest}
      title={event?.title ?? 'Event'}
      back={{ to: '/events', label: 'Events' }}
      about={
        event && (
          <span className="row">
            <State of={EVENT_STATES[event.state]} />
            {!event.undated && <Time of={event.event_date} />}
          </span>
        )
      }
      tabs={event?.state === 'draft' ? undefined : tabs}
    />
  );
}
