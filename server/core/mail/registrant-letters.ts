import type { Particulars, RegistrantMailKind } from '#server/core/db/schema.ts';
import { ticketOf, type Ticket } from '#server/core/door/ticket.ts';
import { attendeeInvite, type CalendarFile } from '#server/core/events/calendar.ts';
import { lastCallOf, materialLinks } from '#server/core/events/options.ts';
import { isVerified, ownPagePath } from '#server/core/own-page/address.ts';
import type { RegistrantSubject } from '#server/core/outbox/subjects.ts';
import { STATUSES, TRUE_WHILE } from '#server/core/registrations/statuses.ts';
import { linkToken } from '#server/core/registrations/tokens.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import type { Site } from '#shared/site.ts';
import { declinedWording, inReviewWording, invitationWording, seatPassedWording } from './admission-wordings.ts';
import { describeChanges, eventDetails } from './event-details.ts';
import type { Letter, Link, Wording } from './letter.ts';

export type Occasion = RegistrantSubject & {
  /** For a mail about a change. Null in one that an earlier release queued. */
  before: Particulars | null;
  site: Site;
  appSecret: string;
  /** Left out in a preview. */
  joinLink?: string;
  holdDuration: number;
  now: number;
};

export type RegistrantMail = {
  to: { name: string; address: string };
  letter: Letter;
  invite?: CalendarFile;
  ticket?: Ticket;
};

function linkUrl({ site, appSecret, registration }: Occasion, purpose: 'confirm' | 'cancel' | 'invitation'): string {
  return `${site.publicUrl}${purpose === 'invitation' ? '' : '/events'}/${purpose}/${linkToken(appSecret, purpose, registration.id)}`;
}

function holdEndOf({ registration, event, holdDuration, now }: Occasion): number {
  return Math.min(registration.hold_ends_at?.getTime() ?? now + holdDuration, lastCallOf(event).getTime());
}

function holdSentence(occasion: Occasion): string {
  const until = formatDate(new Date(holdEndOf(occasion)), occasion.site.timeZone);
  return `We are holding it until ${until}. After that it goes to someone else.`;
}

function changesOf(occasion: Occasion): string[] | undefined {
  return occasion.before ? describeChanges(occasion.before, occasion) : undefined;
}

const WITH_TICKET: RegistrantMailKind[] = ['confirmed', 'reminder', 'event_changed'];
const LEAVE_THE_LINE = { lead: 'No longer interested?', label: 'Leave the waiting list' };
const NOT_YOU = { lead: 'Not you, or changed your mind?', label: 'Cancel this registration' };

function changeWording(occasion: Occasion, confirm: Link): Wording {
  const { event, registration } = occasion;
  const changes = changesOf(occasion) ?? ['Its time, place or online meeting is new.'];
  const told = (consequence: string): Wording => ({
    subject: `Updated: ${event.title}`,
    heading: 'The details have changed',
    paragraphs: [`${event.title} has changed.`, ...changes, consequence],
  });
  if (registration.status === 'waiting') return { ...told('You keep your place in line.'), wayOut: LEAVE_THE_LINE };
  if (registration.status === 'in_review')
    return { ...inReviewWording(event), ...told('Your request is still with us.') };
  if (registration.status === 'confirmed')
    return told('You keep your seat, and the attached invite updates your calendar.');
  return { ...told(`Your seat is not confirmed yet. ${holdSentence(occasion)}`), action: confirm };
}

function verifyWording(occasion: Occasion): string[] {
  const { event, registration, site } = occasion;
  if (event.approval && !registration.approved_at)
    return [
      `The link below verifies your address, and sends us your request for a seat at ${event.title}.`,
      'We review each request, and will email you our answer.',
    ];
  const ifFull = event.waitlist ? 'you get a place in line, by the time that you registered' : 'the link will say so';
  const takesTheSeat = `The link below takes your seat at ${event.title}. If the event has filled, ${ifFull}.`;
  if (!registration.stranded_at) return [takesTheSeat, 'Nothing is held for you until you open it.'];
  const soon = formatDate(new Date(holdEndOf(occasion)), site.timeZone);
  return [
    'We are sorry that this comes late: we could not send email for a while.',
    takesTheSeat,
    `Please open it by ${soon}.`,
  ];
}

function farewellOf({ registration: { ended_by }, event: { title } }: Occasion): string {
  if (ended_by === 'transfer') return `We have passed your seat at ${title} to your colleague.`;
  return ended_by === 'remove'
    ? `We have cancelled your seat at ${title}.`
    : `You have given up your seat at ${title}.`;
}

function wordingOf(kind: RegistrantMailKind, occasion: Occasion): Wording {
  const { event, registration, site } = occasion;
  const { title } = event;
  const acceptBy = registration.accept_by ?? lastCallOf(event);
  const accept: Link = { label: 'See the invitation', url: linkUrl(occasion, 'invitation') };
  const confirm: Link = { label: 'Confirm my registration', url: linkUrl(occasion, 'confirm') };
  switch (kind) {
    case 'confirm':
      return {
        subject: `Confirm your registration: ${title}`,
        heading: 'One more step',
        paragraphs: [`Please confirm your seat at ${title}. ${holdSentence(occasion)}`],
        action: confirm,
        wayOut: NOT_YOU,
      };
    case 'verify':
      return {
        subject: `Confirm your registration: ${title}`,
        heading: 'One more step',
        paragraphs: verifyWording(occasion),
        action: confirm,
        wayOut: NOT_YOU,
      };
    case 'nudge':
      return {
        subject: `Your seat is not confirmed yet: ${title}`,
        heading: 'Do you still want your seat?',
        paragraphs: [`Your seat at ${title} is not confirmed yet. ${holdSentence(occasion)}`],
        action: confirm,
        wayOut: NOT_YOU,
      };
    case 'seat_offer':
      return {
        subject: `A seat is free: confirm your registration for ${title}`,
        heading: 'It is your turn',
        paragraphs: [`A seat has come free at ${title}, and it is yours to confirm. ${holdSentence(occasion)}`],
        action: confirm,
        wayOut: { lead: 'No longer able to come?', label: 'Pass the seat to the next in line' },
      };
    case 'confirmed':
      return {
        subject: `You are confirmed: ${title}`,
        heading: 'You are confirmed',
        paragraphs: [`Your seat at ${title} is confirmed. The attached invite adds it to your calendar.`],
      };
    case 'waitlisted':
      return {
        subject: `You are on the waiting list: ${title}`,
        heading: 'You are on the waiting list',
        paragraphs: [
          ...(registration.approved_at && !registration.invited_at ? ['We have approved your request.'] : []),
          `${title} is fully booked. Each seat that comes free goes to the first in line, and we will email you a link to confirm when it is your turn.`,
        ],
        wayOut: LEAVE_THE_LINE,
      };
    case 'reminder':
      return {
        subject: `Reminder: ${title}`,
        heading: 'See you soon',
        paragraphs: [`${title} is coming up, and your seat is waiting.`],
      };
    case 'event_changed':
    case 'event_moved':
      return changeWording(occasion, confirm);
    case 'cancel_receipt':
      return {
        subject: `Your registration is cancelled: ${title}`,
        heading: 'Your registration is cancelled',
        paragraphs: [`${farewellOf(occasion)} The attached file takes the event out of your calendar.`],
        action: { label: 'See our events', url: `${occasion.site.publicUrl}/events` },
        wayOut: { lead: 'Was that a mistake?', label: 'See whether you can register again' },
      };
    case 'in_review':
      return inReviewWording(event);
    case 'declined':
      return declinedWording(event, site);
    case 'invitation':
      return { ...invitationWording(event, acceptBy, site), action: accept };
    case 'seat_passed':
      return { ...seatPassedWording(event, acceptBy, site), action: accept };
    case 'materials':
      return {
        subject: `Thank you: ${title}`,
        heading: 'Thank you',
        paragraphs: [
          `Thank you for your interest in ${title}. Here is what we have from it. Anything that we add later will be on your own page.`,
        ],
        details: materialLinks(event, site).map(({ label, url }) => ({ label, value: url, url })),
        wayOut: null,
      };
    case 'event_cancelled':
      return {
        subject: `Cancelled: ${title}`,
        heading: 'This event is cancelled',
        paragraphs: [`We are sorry: ${title} will not take place. There is nothing that you need to do.`],
        action: { label: 'See other events', url: `${occasion.site.publicUrl}/events` },
        wayOut: { lead: 'We have cancelled your registration.', label: 'See its status' },
      };
  }
}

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
  const { fullname, email, status, confirmed_at } = registration;
  const name = isVerified(registration) || registration.invited_at ? fullname : '';
  const ticket = WITH_TICKET.includes(kind) ? ticketOf(event, registration) : undefined;
  const ownPage = ownPagePath(occasion.appSecret, registration);

  const { paragraphs, wayOut, ...wording } = wordingOf(kind, occasion);
  const letter: Letter = {
    action: ownPage ? { label: 'See your registration', url: site.publicUrl + ownPage } : undefined,
    ticket: ticket && {
      code: ticket.code,
      caption: 'Your ticket: show it at the door.',
      alt: 'The QR code of your ticket',
    },
    details: eventDetails(occasion),
    ...wording,
    paragraphs: [name ? `Hello ${name},` : 'Hello,', ...paragraphs],
    wayOut:
      wayOut === null
        ? undefined
        : {
            lead: 'Cannot come after all?',
            label: 'Cancel and free your seat',
            ...wayOut,
            url: linkUrl(occasion, 'cancel'),
          },
    footnote: 'You are getting this email because this address was entered for one of our events.',
  };
  const attendee = { email, joinLink: occasion.joinLink, timesLeft, hasLeft: STATUSES[status].hasEnded };
  return {
    to: { name, address: email },
    letter,
    ticket,
    invite:
      confirmed_at !== null && kind !== 'reminder' && kind !== 'materials'
        ? attendeeInvite(event, site, attendee)
        : undefined,
  };
}
