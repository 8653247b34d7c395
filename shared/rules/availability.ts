import type { PublicEvent } from '#shared/contracts/answers.ts';

export type RegistrationState = 'not_open' | 'open' | 'closed' | 'full' | 'cancelled';

type Seats = Pick<PublicEvent, 'max_participants' | 'available_slots'>;

export function isFullyBooked(event: Seats): boolean {
  return event.max_participants !== null && (event.available_slots ?? 0) <= 0;
}

export function registrationState(
  event: Seats & Pick<PublicEvent, 'registration_opens' | 'registration_deadline' | 'cancelled'>,
  now: number,
): RegistrationState {
  if (event.cancelled) return 'cancelled';
  if (now > Date.parse(event.registration_deadline)) return 'closed';
  if (event.registration_opens && now < Date.parse(event.registration_opens)) return 'not_open';
  return isFullyBooked(event) ? 'full' : 'open';
}

type Times = Pick<PublicEvent, 'registration_opens' | 'registration_deadline' | 'event_date' | 'end_date'>;

export const endOf = (event: Times): string => event.end_date ?? event.event_date;

/** The first moment after `now` at which one of these opens, closes, begins or ends. Infinity if there is none. */
export function nextTurn(events: Times[], now: number): number {
  const moments = events.flatMap((event) => [
    Date.parse(event.registration_opens ?? ''),
    // Each of these is the last moment of what it ends.
    ...[event.registration_deadline, event.event_date, endOf(event)].map((time) => Date.parse(time) + 1),
  ]);
  return moments.reduce((first, moment) => (moment > now && moment < first ? moment : first), Infinity);
}
