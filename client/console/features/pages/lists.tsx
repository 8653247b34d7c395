import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useEvents, useRead } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { Badge } from '#client/console/ui/states.tsx';
import { counted, EVENT_STATES, State, Time } from '#client/console/ui/words.tsx';
import type { ListedArticle, ListedEvent } from '#shared/contracts/operator-content.ts';
import { PageList } from './page-list.tsx';
import styles from './pages.module.css';
import { ARTICLE_STATES } from './states.ts';

function Seats({ event }: { event: ListedEvent }): ReactNode {
  const { slug, confirmed, pending, waiting, in_review = 0, max_participants: seats } = event;
  if (event.state === 'draft') return <span className="muted">{seats ? counted(seats, 'seat') : 'Unlimited'}</span>;
  const taken = (confirmed + pending).toLocaleString('en');
  const others = [
    pending > 0 && `${pending.toLocaleString('en')} yet to click`,
    waiting > 0 && `${waiting.toLocaleString('en')} on the waiting list`,
    in_review > 0 && `${in_review.toLocaleString('en')} to review`,
  ];
  return (
    <div className={styles.seats}>
      <Link to={`/events/${slug}/guests`}>
        {seats ? `${taken} of ${seats.toLocaleString('en')} taken` : `${taken} taken, no limit`}
      </Link>
      {seats && <progress aria-hidden max={seats} value={confirmed + pending} />}
      <small className="muted">{others.filter(Boolean).join(', ')}</small>
    </div>
  );
}

function EventBadges({ event: { state, opens_at, unlisted, approval } }: { event: ListedEvent }): ReactNode {
  return (
    <>
      {opens_at && state === 'open' ? <Badge tone="info">Not open yet</Badge> : <State of={EVENT_STATES[state]} />}
      {unlisted && <Badge>Unlisted</Badge>}
      {approval && <Badge>By approval</Badge>}
    </>
  );
}

/** Drafts, then what is coming, soonest first, then what is over, latest first. */
function byUrgency(a: ListedEvent, b: ListedEvent): number {
  const rank = ({ state, event_date }: ListedEvent): number =>
    state === 'draft' ? 0 : Date.parse(event_date) > Date.now() ? 1 : 2;
  return rank(a) - rank(b) || (Date.parse(a.event_date) - Date.parse(b.event_date)) * (rank(a) === 2 ? -1 : 1);
}

const dated = (undated: boolean | undefined, date: string): ReactNode =>
  undated ? <span className="muted">No date yet</span> : <Time of={date} />;

export function EventList(): ReactNode {
  const mayEdit = useSession().may('marketing');
  return (
    <PageList
      kind="events"
      read={useEvents({ every: 15_000 })}
      states={EVENT_STATES}
      order={byUrgency}
      badgesOf={(event) => <EventBadges event={event} />}
      wordsOf={({ title, slug }) => `${title} ${slug}`}
      linkOf={({ slug }) => (mayEdit ? `/events/${slug}` : `/events/${slug}/guests`)}
      columns={[
        { heading: 'Starts', cell: (event) => dated(event.undated, event.event_date) },
        { heading: 'Seats', cell: (event) => <Seats event={event} /> },
      ]}
    />
  );
}

export function NewsList(): ReactNode {
  return (
    <PageList
      kind="news"
      read={useRead<{ data: ListedArticle[] }>('/news?status=all')}
      states={ARTICLE_STATES}
      wordsOf={({ title, slug, category }) => `${title} ${slug} ${category}`}
      linkOf={({ slug }) => `/news/${slug}`}
      columns={[
        { heading: 'Publish date', cell: (article) => dated(article.undated, article.publish_date) },
        { heading: 'Category', cell: ({ category }) => category },
      ]}
    />
  );
}
