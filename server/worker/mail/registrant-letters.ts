import type { EventRow, RegistrantMailKind, RegistrationRow } from '#server/core/db/schema.ts';
import { attendeeInvite, eventUrl, type CalendarFile } from '#server/core/events/calendar.ts';
import { linkToken, type TokenPurpose } from '#server/core/registrations/tokens.ts';
import { formatDate } from '#shared/rules/dates.ts';
import type { Site } from '#shared/site.ts';
import type { Detail, Letter, Link } from './letter.ts';

export type Occasion = {
  registration: RegistrationRow;
  event: EventRow;
  site: Site;
  appSecret: string;
  holdDuration: number;
  now: number;
};

export type RegistrantMail = { letter: Letter; invite?: CalendarFile };

function linkUrl({ site, appSecret, registration }: Occasion, purpose: TokenPurpose): string {
  return `${site.publicUrl}/events/${purpose}/${linkToken(appSecret, purpose, registration.id)}`;
}

function eventDetails({ event, site, registration }: Occasion): Detail[] {
  const details: Detail[] = [
    { label: 'Event', value: event.title, url: eventUrl(event, site) },
    { label: 'Starts', value: formatDate(event.event_date, site.timeZone) },
  ];
  if (event.end_date) details.push({ label: 'Ends', value: formatDate(event.end_date, site.timeZone) });
  if (event.event_type === 'offline')
    return [...details, { label: 'Where', value: event.event_location ?? 'To be announced' }];
  const joinUrl = registration.status === 'confirmed' && event.join_url;
  return [
    ...details,
    joinUrl ? { label: 'Join online', value: joinUrl, url: joinUrl } : { label: 'Where', value: 'Online' },
  ];
}

function holdSentence({ registration, event, site, holdDuration, now }: Occasion): string {
  const holdEnd = registration.hold_ends_at?.getTime() ?? now + holdDuration;
  const until = formatDate(new Date(Math.min(holdEnd, event.event_date.getTime())), site.timeZone);
  return `We are holding it until ${until}. After that it goes to someone else.`;
}

type Wording = Pick<Letter, 'subject' | 'heading' | 'paragraphs' | 'action'> & {
  wayOut?: { lead: string; label: string };
};

function wordingOf(kind: RegistrantMailKind, occasion: Occasion): Wording {
  const { title } = occasion.event;
  const confirm: Link = { label: 'Confirm my registration', url: linkUrl(occasion, 'confirm') };
  const eventPage: Link = { label: 'View the event', url: eventUrl(occasion.event, occasion.site) };
  switch (kind) {
    case 'confirm':
      return {
        subject: `Confirm your registration: ${title}`,
        heading: 'One more step',
        paragraphs: [`Please confirm your seat at ${title}. ${holdSentence(occasion)}`],
        action: confirm,
        wayOut: { lead: 'Not you, or changed your mind?', label: 'Cancel this registration' },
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
        action: eventPage,
      };
    case 'waitlisted':
      return {
        subject: `You are on the waiting list: ${title}`,
        heading: 'You are on the waiting list',
        paragraphs: [
          `${title} is fully booked. Each seat that comes free goes to the first in line, and we will email you a link to confirm when it is your turn.`,
        ],
        wayOut: { lead: 'No longer interested?', label: 'Leave the waiting list' },
      };
    case 'reminder':
      return {
        subject: `Reminder: ${title}`,
        heading: 'See you soon',
        paragraphs: [`${title} is coming up, and your seat is waiting.`],
        action: eventPage,
      };
    case 'event_changed':
      return {
        subject: `Updated: ${title}`,
        heading: 'The details have changed',
        paragraphs: [
          `The time, place or join link of ${title} has changed. You keep your seat. The new details are below, and the attached invite updates your calendar.`,
        ],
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

/** The status in which each mail is true. One that waited in a backlog may have been overtaken. */
const TRUE_WHILE: Record<RegistrantMailKind, RegistrationRow['status']> = {
  confirm: 'pending',
  seat_offer: 'pending',
  confirmed: 'confirmed',
  waitlisted: 'waiting',
  reminder: 'confirmed',
  event_changed: 'confirmed',
  event_cancelled: 'cancelled',
};

export function isRegistrantMail(kind: string): kind is RegistrantMailKind {
  return kind in TRUE_WHILE;
}

/** Undefined when the mail is no longer true. */
export function registrantMail(kind: RegistrantMailKind, occasion: Occasion): RegistrantMail | undefined {
  const { registration, event, site, now } = occasion;
  if (registration.status !== TRUE_WHILE[kind]) return undefined;
  if (kind === 'reminder' && event.event_date.getTime() <= now) return undefined;

  const { paragraphs, wayOut, ...wording } = wordingOf(kind, occasion);
  const letter: Letter = {
    ...wording,
    paragraphs: [`Hello ${registration.fullname},`, ...paragraphs],
    details: eventDetails(occasion),
    wayOut: {
      lead: 'Cannot come after all?',
      label: 'Cancel and free your seat',
      ...wayOut,
      url: linkUrl(occasion, 'cancel'),
    },
    footnote: 'You are getting this email because this address was entered for one of our events.',
  };
  const carriesInvite = registration.confirmed_at !== null && kind !== 'reminder';
  return { letter, invite: carriesInvite ? attendeeInvite(event, site, registration.email) : undefined };
}
