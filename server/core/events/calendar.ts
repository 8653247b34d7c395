import { ICalAlarmType, ICalAttendeeStatus, ICalCalendar, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { MAIL_MESSAGES } from '#shared/catalogues.ts';
import { pathIn, type Language } from '#shared/language.ts';
import { fill } from '#shared/rules/fill.ts';
import type { Site } from '#shared/site.ts';
import type { EventRow } from '../db/schema.ts';
import { eventIn } from '../translations/words.ts';

// Calendars draw an entry with no end as a dot, or as a whole day.
const ASSUMED_LENGTH = 60 * 60 * 1000;
const REMINDER = { length: 15 * 60 * 1000, secondsBefore: 5 * 60 };
const PRODUCT = { company: 'Gardawan', product: 'Events', language: 'EN' };

export type CalendarFile = { method: ICalCalendarMethod; content: string };

export function eventUrl(event: Pick<EventRow, 'slug'>, site: Site, language: Language = 'en'): string {
  return site.publicUrl + pathIn(language, `/events/${encodeURIComponent(event.slug)}`);
}

export type Attendee = {
  email: string;
  joinLink?: string | undefined;
  /** Whether this registration has ended. */
  hasLeft: boolean;
  /** Confirmed seats at this event that they gave up before this one. */
  timesLeft: number;
};

export type Entry = { event: EventRow; site: Site; language: Language };

function calendarFile(
  { site, language, ...given }: Entry,
  method: ICalCalendarMethod,
  attendee?: Attendee,
): CalendarFile {
  const [event, { calendar: words, details }] = [eventIn(given.event, language), MAIL_MESSAGES[language]];
  const isOff = event.cancelled_at !== null || method === ICalCalendarMethod.CANCEL;
  // Leaving and coming back each raise the number, or a calendar would ignore the later file.
  const ownChanges = attendee ? 2 * attendee.timesLeft + Number(attendee.hasLeft && !event.cancelled_at) : 0;
  const url = eventUrl(event, site, language);
  const joinUrl = event.join_url && !isOff ? attendee?.joinLink : undefined;
  const venue = (attendee && !isOff) || !event.approval ? event.event_location : null;
  const calendar = new ICalCalendar({ method, prodId: PRODUCT });
  const entry = calendar.createEvent({
    // The same UID with a higher SEQUENCE makes a calendar move the entry and not add a second.
    id: event.calendar_uid,
    sequence: event.calendar_sequence + ownChanges,
    stamp: event.updated_at,
    start: event.event_date,
    end: event.end_date ?? new Date(event.event_date.getTime() + ASSUMED_LENGTH),
    summary: event.title,
    description: [joinUrl && fill(words.join, { url: joinUrl }), fill(words.details, { url })]
      .filter(Boolean)
      .join('\n'),
    location: event.event_type === 'online' ? (joinUrl ?? details.online) : venue,
    url,
    status: isOff ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    organizer: { name: site.brandName, email: site.contactEmail },
  });
  if (attendee) entry.createAttendee({ email: attendee.email, status: ICalAttendeeStatus.ACCEPTED, rsvp: false });
  return { method, content: `${calendar.toString()}\r\n` };
}

/** For anyone: it never holds the join link, nor the venue of an event with approval. */
export function publicCalendar(entry: Entry): CalendarFile {
  return calendarFile(entry, ICalCalendarMethod.PUBLISH);
}

export function openingReminder({ event, site, language }: Entry, opens: Date): string {
  const words = MAIL_MESSAGES[language].calendar;
  const calendar = new ICalCalendar({ method: ICalCalendarMethod.PUBLISH, prodId: PRODUCT });
  const url = eventUrl(event, site, language);
  calendar.createEvent({
    id: `opening-${event.calendar_uid}`,
    stamp: event.updated_at,
    start: opens,
    end: new Date(opens.getTime() + REMINDER.length),
    summary: fill(words.opens, { event: eventIn(event, language).title }),
    description: fill(words.register, { url }),
    url,
    alarms: [{ type: ICalAlarmType.display, trigger: REMINDER.secondsBefore }],
  });
  return `${calendar.toString()}\r\n`;
}

export function attendeeInvite(entry: Entry, attendee: Attendee): CalendarFile {
  const method = entry.event.cancelled_at || attendee.hasLeft ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST;
  return calendarFile(entry, method, attendee);
}
