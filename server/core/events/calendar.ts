import { ICalAlarmType, ICalAttendeeStatus, ICalCalendar, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { Site } from '#shared/site.ts';
import type { EventRow } from '../db/schema.ts';

// Calendars draw an entry with no end as a dot, or as a whole day.
const ASSUMED_LENGTH = 60 * 60 * 1000;
const REMINDER = { length: 15 * 60 * 1000, secondsBefore: 5 * 60 };
const PRODUCT = { company: 'Gardawan', product: 'Events', language: 'EN' };

export type CalendarFile = { method: ICalCalendarMethod; content: string };

export function eventUrl(event: Pick<EventRow, 'slug'>, site: Site): string {
  return `${site.publicUrl}/events/${encodeURIComponent(event.slug)}`;
}

export type Attendee = {
  email: string;
  joinLink?: string | undefined;
  /** Whether this registration has ended. */
  hasLeft: boolean;
  /** Confirmed seats at this event that they gave up before this one. */
  timesLeft: number;
};

function calendarFile(event: EventRow, site: Site, method: ICalCalendarMethod, attendee?: Attendee): CalendarFile {
  const isOff = event.cancelled_at !== null || method === ICalCalendarMethod.CANCEL;
  // Leaving and coming back each raise the number, or a calendar would ignore the later file.
  const ownChanges = attendee ? 2 * attendee.timesLeft + Number(attendee.hasLeft && !event.cancelled_at) : 0;
  const url = eventUrl(event, site);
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
    description: [joinUrl && `Join: ${joinUrl}`, `Details: ${url}`].filter(Boolean).join('\n'),
    location: event.event_type === 'online' ? (joinUrl ?? 'Online') : venue,
    url,
    status: isOff ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    organizer: { name: site.brandName, email: site.contactEmail },
  });
  if (attendee) entry.createAttendee({ email: attendee.email, status: ICalAttendeeStatus.ACCEPTED, rsvp: false });
  return { method, content: `${calendar.toString()}\r\n` };
}

/** For anyone: it never holds the join link, nor the venue of an event with approval. */
export function publicCalendar(event: EventRow, site: Site): CalendarFile {
  return calendarFile(event, site, ICalCalendarMethod.PUBLISH);
}

export function openingReminder(event: EventRow, opens: Date, site: Site): string {
  const calendar = new ICalCalendar({ method: ICalCalendarMethod.PUBLISH, prodId: PRODUCT });
  const url = eventUrl(event, site);
  calendar.createEvent({
    id: `opening-${event.calendar_uid}`,
    stamp: event.updated_at,
    start: opens,
    end: new Date(opens.getTime() + REMINDER.length),
    summary: `Registration opens: ${event.title}`,
    description: `Register at ${url}`,
    url,
    alarms: [{ type: ICalAlarmType.display, trigger: REMINDER.secondsBefore }],
  });
  return `${calendar.toString()}\r\n`;
}

export function attendeeInvite(event: EventRow, site: Site, attendee: Attendee): CalendarFile {
  const method = event.cancelled_at || attendee.hasLeft ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST;
  return calendarFile(event, site, method, attendee);
}
