// What is true now of the person and the event behind a mailed link, and what they can do next.
import { LINK_MESSAGES } from '#shared/catalogues.ts';
import type { LinkSituation, RegistrationStatus } from '#shared/contracts/answers.ts';
import type { LinkReason } from '#shared/contracts/reasons.ts';
import type { Language } from '#shared/language.ts';
import { fill } from '#shared/rules/fill.ts';
import type { RegistrationRow } from '../db/schema.ts';
import { assumedEndOf, lastCallOf, mayKnowVenue } from '../events/options.ts';
import type { EventWithSeats } from '../events/queries.ts';
import { offerOf, STATUSES } from './statuses.ts';

export type LinkFacts = {
  registration: RegistrationRow;
  event: EventWithSeats;
  /** The same address's other live registrations for the event, the one that counts first. */
  others: RegistrationRow[];
  /** The guest who offers it their seat, while they have one. */
  giver?: RegistrationRow | undefined;
  /** That of the page. The event is in it too, if it can be. */
  language: Language;
  /** The database's. */
  now: Date;
};

type EventState = LinkSituation['event']['state'];
type Finding = Pick<LinkSituation, 'reason' | 'next'> & { more?: string };

function stateOf({ event, now }: LinkFacts): EventState {
  if (event.cancelled_at) return 'cancelled';
  if (assumedEndOf(event) <= now) return 'over';
  if (lastCallOf(event) <= now) return 'started';
  if (!event.published) return 'unpublished';
  if (event.registration_deadline < now) return 'closed';
  if (event.registration_opens && event.registration_opens > now) return 'not_open';
  if (event.open_seats !== 0) return 'open';
  return event.waitlist ? 'waitlist' : 'full';
}

function holdEndOf({ registration: { status, hold_ends_at }, event }: LinkFacts): Date | undefined {
  if (status !== 'pending' || !hold_ends_at) return undefined;
  return hold_ends_at < lastCallOf(event) ? hold_ends_at : lastCallOf(event);
}

/** The status as it will be once the worker has caught up with the clock and with a cancellation. */
export function statusNow(facts: LinkFacts): RegistrationStatus {
  const { registration, event, giver, now } = facts;
  const { status, accept_by, passed_from } = registration;
  if (event.cancelled_at && !STATUSES[status].hasEnded) return 'cancelled';
  if (status === 'unverified' && accept_by && (accept_by <= now || (passed_from && !giver))) return 'expired';
  return status === 'pending' && (holdEndOf(facts) ?? lastCallOf(event)) <= now ? 'expired' : status;
}

/** An approval, like an invitation, is for the address. */
export function needsApproval({ event, registration, others }: LinkFacts): boolean {
  return event.approval && [registration, ...others].every(({ approved_at }) => !approved_at);
}

function endingOf({ end_reason, ended_by, accept_by }: RegistrationRow): LinkReason {
  if (ended_by === 'decline' || ended_by === 'refuse') return 'declined';
  if (accept_by && ended_by !== 'cancel') return 'invitation_ended';
  if (end_reason === 'no_such_mailbox') return 'mailbox_unreachable';
  if (ended_by === 'transfer') return 'seat_transferred';
  if (ended_by === 'readdress') return 'address_corrected';
  if (end_reason === 'by_registrant') return 'registration_cancelled';
  if (ended_by === 'supersede') return 'registration_replaced';
  return ended_by === 'release' ? 'hold_released' : 'hold_lapsed';
}

const STANDINGS: Partial<Record<RegistrationStatus, 'confirmed' | 'waiting' | 'in_review'>> = {
  confirmed: 'confirmed',
  waiting: 'waiting',
  in_review: 'in_review',
};

function find(facts: LinkFacts, state: EventState): Finding {
  if (state === 'cancelled') return { reason: 'event_cancelled', next: 'other_events' };
  if (state === 'over') return { reason: 'event_over', next: 'other_events' };
  const { registration, event, others } = facts;
  const text = LINK_MESSAGES[facts.language];
  const newer = others.find(
    (other) => STATUSES[other.status].claimsAddress || (other.position > registration.position && !offerOf(other)),
  );
  const status = statusNow(facts);
  const page = event.published ? 'view_event' : 'other_events';

  const offer = offerOf(registration);
  const isOvertaken = status === 'unverified' && !offer && newer && STATUSES[newer.status].claimsAddress;

  if (newer && (STATUSES[status].hasEnded || isOvertaken)) {
    const standing = STANDINGS[newer.status] ?? 'unconfirmed';
    if (state !== 'started' || standing === 'confirmed')
      return {
        reason: 'registered_again',
        next: event.published ? 'get_mail_again' : page,
        more: text.newer[standing],
      };
  }
  if (STATUSES[status].hasEnded) {
    if (endingOf(registration) === 'declined') return { reason: 'declined', next: 'other_events' };
    const next = state === 'open' ? 'register' : state === 'waitlist' ? 'join_waitlist' : 'other_events';
    return { reason: endingOf(registration), next, more: text.prospects[state] };
  }
  const more = event.published ? undefined : text.prospects.unpublished;
  if (status === 'confirmed') return { reason: 'confirmed', next: page, more };
  if (status === 'pending') return { reason: 'seat_held', next: 'confirm', more };
  if (status === 'in_review') return { reason: 'in_review', next: page, more };
  if (state === 'started') return { reason: 'event_started', next: 'other_events' };
  if (status === 'waiting') return { reason: 'waiting', next: page, more };
  if (!event.published) return { reason: 'event_unpublished', next: page };
  if (offer === 'seat_passed') return { reason: 'seat_offered', next: 'accept' };
  const hasRoom = event.open_seats !== 0 || event.waitlist || newer?.status === 'pending';
  if (!hasRoom && !needsApproval(facts)) return { reason: 'event_full', next: 'other_events' };
  return offer ? { reason: 'invited', next: 'accept' } : { reason: 'unverified', next: 'confirm' };
}

export function situationOf(facts: LinkFacts, changed: boolean): LinkSituation {
  const { registration, event, now } = facts;
  const knowsVenue = mayKnowVenue(event, registration) && !(event.approval && STATUSES[statusNow(facts)].hasEnded);
  const state = stateOf(facts);
  const { reason, next, more } = find(facts, state);
  return {
    reason,
    message: [fill(LINK_MESSAGES[facts.language].reasons[reason], { event: event.title }), more]
      .filter(Boolean)
      .join(' '),
    changed,
    next,
    can_cancel:
      !STATUSES[statusNow(facts)].hasEnded &&
      lastCallOf(event) > now &&
      !registration.attended_at &&
      reason !== 'registered_again',
    hold_ends_at: (reason === 'seat_held' && holdEndOf(facts)?.toISOString()) || null,
    event: {
      id: event.id,
      slug: event.slug,
      title: event.title,
      event_type: event.event_type,
      event_date: event.event_date.toISOString(),
      end_date: event.end_date?.toISOString() ?? null,
      event_location: knowsVenue ? event.event_location : null,
      state,
      // It is personal, so only `situationWithOwnPage` gives it.
      join_url: null,
      ...(knowsVenue && event.map_url && { map_url: event.map_url }),
    },
  };
}
