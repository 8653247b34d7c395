import type { EventOptions, PublicEvent } from '#shared/contracts/answers.ts';
import type { Language } from '#shared/language.ts';
import type { Messages } from '#shared/messages.ts';
import { isFullyBooked, type RegistrationState } from '#shared/rules/availability.ts';
import { fill } from '#shared/rules/fill.ts';
import { showNumber } from '#shared/rules/shown-dates.ts';

export const FORM_ANCHOR = 'register';
export const MAIL_AGAIN_ANCHOR = 'mail-again';

export type SignUpIntent = 'register' | 'waitlist';

/** What the form would do for this event now, if anything. */
export function signUpIntent(
  event: Pick<PublicEvent, 'waitlist' | 'self_service'>,
  state: RegistrationState,
): SignUpIntent | undefined {
  if (state === 'open') return 'register';
  return state === 'full' && event.waitlist && event.self_service ? 'waitlist' : undefined;
}

/** What the event's main button says. */
export function buttonText(event: EventOptions, state: RegistrationState, words: Messages['events']): string {
  if (state === 'open') return event.approval ? words.requestSeat : words.registerNow;
  if (state === 'not_open') return words.notOpen;
  return state === 'full' ? words.fullyBooked : words.registrationClosed;
}

export function availabilityText(
  event: Pick<PublicEvent, 'max_participants' | 'available_slots'>,
  wording: 'list' | 'detail',
  text: Messages['events'],
  language: Language,
): string {
  if (event.max_participants === null) return wording === 'list' ? text.unlimited : text.unlimitedDetail;
  if (isFullyBooked(event)) return text.fullyBooked;
  return fill(wording === 'list' ? text.available : text.availableDetail, {
    slots: showNumber(event.available_slots ?? 0, language),
    max: showNumber(event.max_participants, language),
  });
}

/** Nothing may tell a stranger who is registered for such an event. */
export const isPrivate = (event: EventOptions): boolean => Boolean(event.visibility ?? event.approval);

/** What a call by the event's id must also name. */
export const secretSlug = (event: EventOptions & { slug: string }): string | undefined =>
  event.visibility && event.slug;

export function eventPath(slug: string): string {
  return `/events/${encodeURIComponent(slug)}`;
}

/** The event's page with its form already open, which is how it is reached without JavaScript. */
export function formPath(slug: string, intent: SignUpIntent): string {
  return `${eventPath(slug)}?form=${intent}#${FORM_ANCHOR}`;
}
