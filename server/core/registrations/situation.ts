// What is true now of the person and the event behind a mailed link, and what they can do next.
import type { LinkSituation, RegistrationStatus } from '#shared/contracts/answers.ts';
import type { LinkReason } from '#shared/contracts/reasons.ts';
import { linkMessages as text } from '#shared/messages/links.ts';
import { fill } from '#shared/rules/fill.ts';
import type { RegistrationRow } from '../db/schema.ts';
import type { EventWithSeats } from '../events/queries.ts';
import { STATUSES } from './statuses.ts';

export type LinkFacts = {
  registration: RegistrationRow;
  event: EventWithSeats;
  /** The same address's other live registrations for the event, the one that counts first. */
  others: RegistrationRow[];
  /** The database's. */
  now: Date;
};

type EventState = LinkSituation['event']['state'];
type Finding = Pick<LinkSituation, 'reason' | 'next'> & { more?: string };

function stateOf({ event, now }: LinkFacts): EventState {
  if (event.cancelled_at) return 'cancelled';
  if ((event.end_date ?? event.event_date) <= now) return 'over';
  if (event.event_date <= now) return 'started';
  if (!event.published) return 'unpublished';
  if (event.registration_deadline < now) return 'closed';
  if (event.open_seats !== 0) return 'open';
  return event.waitlist ? 'waitlist' : 'full';
}

function holdEndOf({ registration: { status, hold_ends_at }, event }: LinkFacts): Date | undefined {
  if (status !== 'pending' || !hold_ends_at) return undefined;
  return hold_ends_at < event.event_date ? hold_ends_at : event.event_date;
}

/** The status as it will be once the worker has caught up with the clock and with a cancellation. */
export function statusNow(facts: LinkFacts): RegistrationStatus {
  const {
    registration: { status },
    event,
    now,
  } = facts;
  if (event.cancelled_at && !STATUSES[status].hasEnded) return 'cancelled';
  return status === 'pending' && (holdEndOf(facts) ?? event.event_date) <= now ? 'expired' : status;
}

function endingOf({ end_reason, ended_by }: RegistrationRow): LinkReason {
  if (end_reason === 'no_such_mailbox') return 'mailbox_unreachable';
  if (ended_by === 'transfer') return 'seat_transferred';
  if (ended_by === 'readdress') return 'address_corrected';
  if (end_reason === 'by_registrant') return 'registration_cancelled';
  if (ended_by === 'supersede') return 'registration_replaced';
  return ended_by === 'release' ? 'hold_released' : 'hold_lapsed';
}

function find(facts: LinkFacts, state: EventState): Finding {
  if (state === 'cancelled') return { reason: 'event_cancelled', next: 'other_events' };
  if (state === 'over') return { reason: 'event_over', next: 'other_events' };
  const { registration, event, others } = facts;
  const newer = others.find((other) => STATUSES[other.status].claimsAddress || other.position > registration.position);
  const status = statusNow(facts);
  const page = event.published ? 'view_event' : 'other_events';

  if (newer && (STATUSES[status].hasEnded || (status === 'unverified' && STATUSES[newer.status].claimsAddress))) {
    const standing = newer.status === 'confirmed' || newer.status === 'waiting' ? newer.status : 'unconfirmed';
    if (state !== 'started' || standing === 'confirmed')
      return {
        reason: 'registered_again',
        next: event.published ? 'get_mail_again' : page,
        more: text.newer[standing],
      };
  }
  if (STATUSES[status].hasEnded) {
    const next = state === 'open' ? 'register' : state === 'waitlist' ? 'join_waitlist' : 'other_events';
    return { reason: endingOf(registration), next, more: text.prospects[state] };
  }
  const more = event.published ? undefined : text.prospects.unpublished;
  if (status === 'confirmed') return { reason: 'confirmed', next: page, more };
  if (status === 'pending') return { reason: 'seat_held', next: 'confirm', more };
  if (state === 'started') return { reason: 'event_started', next: 'other_events' };
  if (status === 'waiting') return { reason: 'waiting', next: page, more };
  if (!event.published) return { reason: 'event_unpublished', next: page };
  return event.open_seats === 0 && !event.waitlist
    ? { reason: 'event_full', next: 'other_events' }
    : { reason: 'unverified', next: 'confirm' };
}

export function situationOf(facts: LinkFacts, changed: boolean): LinkSituation {
  const { event, now } = facts;
  const state = stateOf(facts);
  const { reason, next, more } = find(facts, state);
  return {
    reason,
    message: [fill(text.reasons[reason], { event: event.title }), more].filter(Boolean).join(' '),
    changed,
    next,
    can_cancel: !STATUSES[statusNow(facts)].hasEnded && event.event_date > now && reason !== 'registered_again',
    hold_ends_at: (reason === 'seat_held' && holdEndOf(facts)?.toISOString()) || null,
    event: {
      id: event.id,
      slug: event.slug,
      title: event.title,
      event_type: event.event_type,
      event_date: event.event_date.toISOString(),
      end_date: event.end_date?.toISOString() ?? null,
      event_location: event.event_location,
      state,
      join_url: reason === 'confirmed' ? event.join_url : null,
    },
  };
}
