import { ICalAttendeeStatus, ICalCalendar, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { Site } from '#shared/site.ts';
import type { EventRow } from '../db/schema.ts';

// Calendars draw an entry with no end as a dot, or as a whole day.
const ASSUMED_LENGTH = 60 * 60 * 1000;

export type CalendarFile = { method: ICalCalendarMethod; content: string };

export function eventUrl(event: Pick<EventRow, 'slug'>, site: Site): string {
  return `${site.publicUrl}/events/${encodeURIComponent(event.slug)}`;
}

function calendarFile(event: EventRow, site: Site, method: ICalCalendarMethod, attendee?: string): CalendarFile {
  const url = eventUrl(event, site);
  const joinUrl = attendee && event.event_type === 'online' && !event.cancelled_at ? event.join_url : null;
  const calendar = new ICalCalendar({ method, prodId: { company: 'Gardawan', product: 'Events', language: 'EN' } });
  const entry = calendar.createEvent({
    // The same UID with a higher SEQUENCE makes a calendar move the entry and not add a second.
    id: event.calendar_uid,
    sequence: event.calendar_sequence,
    stamp: event.updated_at,
    start: event.event_date,
    end: event.end_date ?? new Date(event.event_date.getTime() + ASSUMED_LENGTH),
    summary: event.title,
    description: [joinUrl && `Join: ${joinUrl}`, `Details: ${url}`].filter(Boolean).join('\n'),
    location: event.event_type === 'online' ? (joinUrl ?? 'Online') : event.event_location,
    url,
    status: event.cancelled_at ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    organizer: { name: site.brandName, email: site.contactEmail },
  });
  if (attendee) entry.createAttendee({ email: attendee, status: ICalAttendeeStatus.ACCEPTED, rsvp: false });
  return { method, content: `${calendar.toString()}\r\n` };
}

/** For anyone: it never holds the join link. */
export function publicCalendar(event: EventRow, site: Site): CalendarFile {
  return calendarFile(event, site, ICalCalendarMethod.PUBLISH);
}

export function attendeeInvite(event: EventRow, site: Site, email: string): CalendarFile {
  return calendarFile(event, site, event.cancelled_at ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST, email);
}
