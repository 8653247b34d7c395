import { sql, type RawBuilder } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { ListedEvent } from '#shared/contracts/operator-content.ts';
import type { Core } from '../core.ts';
import { endOf } from '../events/options.ts';
import type { EventWithSeats } from '../events/queries.ts';
import { OPEN_SEATS } from '../registrations/seats.ts';
import { translationState } from '../translations/originals.ts';
import { languageField } from '../translations/words.ts';
import { pageUrl } from './pages.ts';

type Counted = Omit<EventWithSeats, 'description' | 'translation'> &
  Pick<ListedEvent, 'translation'> &
  Record<'pending' | 'waiting' | 'unverified' | 'in_review', number> & { now: Date };

/** Each by an index of its own. The confirmed, who are most, are the rest of the seats taken. */
const countOf = (status: RegistrationStatus): RawBuilder<number> =>
  sql`(select count(*) from registrations where event_id = events.id and status = ${sql.lit(status)}) as ${sql.ref(status)}`;

function stateOf(event: Omit<Counted, 'registration_opens'>, now: Date): ListedEvent['state'] {
  if (event.scheduled) return 'scheduled';
  if (!event.published) return 'unpublished';
  if (event.cancelled_at) return 'cancelled';
  if (endOf(event) < now) return 'past';
  if (event.registration_deadline < now) return 'closed';
  return event.open_seats === 0 ? 'full' : 'open';
}

export async function listEvents(core: Core): Promise<ListedEvent[]> {
  const { rows } = await sql<Counted>`
    select slug, title, published, scheduled, sample, cancelled_at, event_date, end_date, registration_opens,
      registration_deadline, max_participants, seats_taken, visibility, approval, language,
      ${translationState('events')} as translation,
      ${countOf('pending')}, ${countOf('waiting')}, ${countOf('unverified')}, ${countOf('in_review')},
      ${OPEN_SEATS} as open_seats, now()
    from events order by event_date, slug
  `.execute(core.db);
  return rows.map(({ registration_opens: opens, ...event }) => ({
    slug: event.slug,
    title: event.title,
    url: pageUrl(core, 'events', event.slug, event.language),
    state: stateOf(event, event.now),
    event_date: event.event_date.toISOString(),
    max_participants: event.max_participants,
    confirmed: event.seats_taken - event.pending,
    pending: event.pending,
    waiting: event.waiting,
    free: event.open_seats,
    sample: event.sample,
    unverified: event.unverified,
    ...(event.in_review > 0 && { in_review: event.in_review }),
    ...(event.visibility === 'unlisted' && { unlisted: true }),
    ...languageField(event.language),
    ...(event.translation && { translation: event.translation }),
    ...(event.approval && { approval: true }),
    ...(opens && opens > event.now && !event.cancelled_at && { opens_at: opens.toISOString() }),
  }));
}
