import type { RegistrantMailKind } from '#server/core/db/schema.ts';
import { ticketOf, type Ticket } from '#server/core/door/ticket.ts';
import { attendeeInvite, type CalendarFile } from '#server/core/events/calendar.ts';
import { lastCallOf } from '#server/core/events/options.ts';
import { isVerified, ownPagePath } from '#server/core/own-page/address.ts';
import { STATUSES, TRUE_WHILE } from '#server/core/registrations/statuses.ts';
import { MAIL_MESSAGES } from '#shared/catalogues.ts';
import { fill } from '#shared/rules/fill.ts';
import { eventDetails } from './event-details.ts';
import type { Letter } from './letter.ts';
import { changesOf, holdEndOf, linkUrl, pageUrl, type Occasion } from './occasion.ts';
import { wordingOf } from './wordings.ts';

export type RegistrantMail = {
  to: { name: string; address: string };
  letter: Letter;
  invite?: CalendarFile;
  ticket?: Ticket;
};

const WITH_TICKET: RegistrantMailKind[] = ['confirmed', 'reminder', 'event_changed'];

export function isRegistrantMail(kind: string): kind is RegistrantMailKind {
  return kind in TRUE_WHILE;
}

function isTrue(kind: RegistrantMailKind, occasion: Occasion): boolean {
  const { registration, event, now } = occasion;
  const { status } = registration;
  if (!TRUE_WHILE[kind].includes(status)) return false;
  if (STATUSES[status].hasEnded) return true;
  // A large event's registrations end some time after it is cancelled, and a hold some time after it has run out.
  if (event.cancelled_at || (status === 'pending' && holdEndOf(occasion) <= now)) return false;
  if (kind === 'reminder') return event.event_date.getTime() > now;
  if (kind === 'materials') return event.materials.length > 0;
  if (['verify', 'waitlisted', 'invitation', 'seat_passed'].includes(kind))
    return (registration.accept_by ?? lastCallOf(event)).getTime() > now;
  // The event may have been changed back.
  return changesOf(occasion)?.length !== 0;
}

/** Undefined when the mail is no longer true. */
export function registrantMail(kind: RegistrantMailKind, occasion: Occasion): RegistrantMail | undefined {
  if (!isTrue(kind, occasion)) return undefined;
  const { registration, event, site, timesLeft } = occasion;
  const { fullname, email, status, language, confirmed_at } = registration;
  const name = isVerified(registration) || registration.invited_at ? fullname : '';
  const ticket = WITH_TICKET.includes(kind) ? ticketOf(event, registration) : undefined;
  const ownPage = ownPagePath(occasion.appSecret, registration);

  const { paragraphs, wayOut, ...wording } = wordingOf(kind, occasion);
  const words = MAIL_MESSAGES[language];
  const letter: Letter = {
    language,
    action: ownPage ? { label: words.actions.ownPage, url: pageUrl(occasion, ownPage) } : undefined,
    ticket: ticket && { code: ticket.code, ...words.ticket },
    details: eventDetails(occasion),
    ...wording,
    paragraphs: [name ? fill(words.helloName, { name }) : words.hello, ...paragraphs],
    wayOut: wayOut === null ? undefined : { ...(wayOut ?? words.waysOut.cancel), url: linkUrl(occasion, 'cancel') },
    footnote: words.footnote,
  };
  const attendee = { email, joinLink: occasion.joinLink, timesLeft, hasLeft: STATUSES[status].hasEnded };
  return {
    to: { name, address: email },
    letter,
    ticket,
    invite:
      confirmed_at !== null && kind !== 'reminder' && kind !== 'materials'
        ? attendeeInvite({ event, site, language }, attendee)
        : undefined,
  };
}
