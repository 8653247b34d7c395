import { Link } from '@tanstack/react-router';
import { CalendarDays } from 'lucide';
import type { ReactNode } from 'react';
import type { NextEvent } from '#shared/contracts/results.ts';
import { useSession } from '#client/console/api/session.ts';
import { ButtonLink } from '#client/console/ui/button.tsx';
import { Line, Lines } from '#client/console/ui/record-layout.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Empty } from '#client/console/ui/states.tsx';
import { counted, EVENT_STATES, State, Time } from '#client/console/ui/words.tsx';
import styles from './overview.module.css';

const shown = (count: number): string => count.toLocaleString('en');

function Seats({ max_participants: capacity, confirmed, pending, waiting, free }: NextEvent): ReactNode {
  const taken = confirmed + pending;
  // The capacity may have been lowered below the seats given.
  const share = (seats: number): string => `${(100 * seats) / Math.max(capacity ?? 0, taken, 1)}%`;
  const parts = [
    taken > 0 && `${shown(confirmed)} confirmed`,
    pending > 0 && `${shown(pending)} waiting for their click`,
    waiting > 0 && `${shown(waiting)} on the waiting list`,
    free === null ? 'no limit' : `${shown(free)} left`,
  ];
  return (
    <>
      {capacity !== null && (
        <div aria-hidden className={styles.seats}>
          <span style={{ width: share(confirmed) }} />
          <span style={{ width: share(pending) }} />
        </div>
      )}
      <p>
        <strong>
          {capacity === null ? counted(taken, 'seat') : `${shown(taken)} of ${counted(capacity, 'seat')}`} taken
        </strong>
        <span className="muted">: {parts.filter(Boolean).join(', ')}</span>
      </p>
    </>
  );
}

export function NextEvents({ total, data }: { total: number; data: NextEvent[] }): ReactNode {
  const { may } = useSession();
  return (
    <Panel title="Next events" actions={<ButtonLink to="/events">All events</ButtonLink>}>
      {data.length === 0 ? (
        <Empty icon={CalendarDays} title="No event is coming up">
          {may('marketing')
            ? 'Publish one under Events, and watch its seats fill here.'
            : 'When marketing publishes one, its seats show here.'}
        </Empty>
      ) : (
        <Lines>
          {data.map((event) => (
            <Line
              key={event.slug}
              title={<Link to={`/events/${event.slug}/guests`}>{event.title}</Link>}
              about={
                <>
                  <Time of={event.event_date} />
                  {event.sample && ' (a sample)'}
                </>
              }
              aside={<State of={EVENT_STATES[event.state]} />}
            >
              <Seats {...event} />
            </Line>
          ))}
        </Lines>
      )}
      {total > data.length && <p className="muted">And {counted(total - data.length, 'more event')}.</p>}
    </Panel>
  );
}
