import type { PublicEvent } from '#shared/contracts/answers.ts';

export type RegistrationState = 'open' | 'closed' | 'full' | 'cancelled';

type Seats = Pick<PublicEvent, 'max_participants' | 'available_slots'>;

export function isFullyBooked(event: Seats): boolean {
  return event.max_participants !== null && (event.available_slots ?? 0) <= 0;
}

export function registrationState(
  event: Seats & Pick<PublicEvent, 'registration_deadline' | 'cancelled'>,
  now: number,
): RegistrationState {
  if (event.cancelled) return 'cancelled';
  if (now > Date.parse(event.registration_deadline)) return 'closed';
  return isFullyBooked(event) ? 'full' : 'open';
}
