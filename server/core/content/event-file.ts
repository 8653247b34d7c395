import { CONTENT_LIMITS, type EventFields } from '#shared/contracts/operator-content.ts';
import { formatInZone, fromWallClock } from '#shared/rules/dates.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { COMMON_FIELDS, type ContentKind, type ReadingContext } from './content-kind.ts';
import { readEventType, readJoinUrl, readSeats, readSwitch, textUpTo } from './field-values.ts';
import type { FieldRules, Fields } from './fields.ts';
import { JOIN_LINK_SHOWN, showsJoinLink } from './join-link.ts';
import { quoted, Unreadable } from './problem.ts';
import { readDate } from './read-date.ts';

const RULES = {
  ...COMMON_FIELDS,
  event_type: { kind: 'token', example: 'offline', otherNames: ['type', 'format', 'jenis'] },
  event_date: { kind: 'token', example: '2027-03-10 09:00', otherNames: ['date', 'start', 'start_date', 'tanggal'] },
  end_date: { kind: 'token', example: '2027-03-10 12:00', otherNames: ['end', 'end_time', 'selesai'] },
  registration_deadline: { kind: 'token', example: '2027-03-08 17:00', otherNames: ['deadline', 'batas_pendaftaran'] },
  event_location: { kind: 'prose', example: 'Menara Contoh, Jakarta', otherNames: ['location', 'venue', 'lokasi'] },
  join_url: { kind: 'token', example: 'https://meet.example.com/abc', otherNames: ['url', 'link', 'join_link'] },
  max_participants: { kind: 'token', example: '120', otherNames: ['capacity', 'seats', 'participants', 'kuota'] },
  waitlist: { kind: 'token', example: 'true', otherNames: ['waiting_list'] },
  publish_date: { kind: 'token', example: '2027-02-01 09:00', otherNames: ['published'] },
} satisfies FieldRules<string>;
type EventField = keyof typeof RULES;

type Times = Pick<EventFields, 'event_date' | 'end_date' | 'registration_deadline' | 'publish_date'>;
type Place = Pick<EventFields, 'event_type' | 'event_location' | 'join_url'>;

function readTimes(fields: Fields<EventField>, { timeZone, now }: ReadingContext): Times | undefined {
  function dateAndTime(text: string): Date {
    const { instant, hasTime } = readDate(text, timeZone);
    if (!hasTime) throw new Unreadable(`${quoted(text)} has no time of day. Add one, such as "${text} 09:00".`);
    return instant;
  }
  const start = fields.required('event_date', dateAndTime);
  const end = fields.optional('end_date', dateAndTime);
  const deadline = fields.required('registration_deadline', (text) => {
    const { instant, hasTime } = readDate(text, timeZone);
    if (hasTime) return instant;
    // "Register by 8 March" includes the 8th, unless the event starts during it.
    const endOfDay = fromWallClock(formatInZone(instant, timeZone, 'YYYY-MM-DD[T]23:59:59'), timeZone);
    return start && start >= instant && start < endOfDay ? start : endOfDay;
  });
  const appears = fields.optional('publish_date', (text) => readDate(text, timeZone).instant);
  if (!start) return undefined;

  const shown = (date: Date): string => formatDate(date, timeZone);
  if (end && end <= start) {
    fields.refuse(
      'end_date',
      `${shown(end)} is not after the event starts, ${shown(start)}. Move it later, or remove it.`,
    );
  }
  if (!deadline) return undefined;
  if (deadline > start) {
    fields.refuse(
      'registration_deadline',
      `${shown(deadline)} is after the event starts, ${shown(start)}. Move it earlier.`,
    );
  } else if (start < now) {
    fields.note('event_date', `${shown(start)} has passed, so the event has a page but is in no list.`);
  } else if (deadline < now) {
    fields.note('registration_deadline', `${shown(deadline)} has passed, so registration is closed.`);
  }
  if (appears && appears >= deadline) {
    fields.refuse(
      'publish_date',
      `${shown(appears)} is not before registration closes, ${shown(deadline)}. Move it earlier.`,
    );
  } else if (appears && appears > now) fields.note('publish_date', `The event stays hidden until ${shown(appears)}.`);
  return {
    publish_date: appears?.toISOString() ?? null,
    event_date: start.toISOString(),
    end_date: end?.toISOString() ?? null,
    registration_deadline: deadline.toISOString(),
  };
}

function readPlace(fields: Fields<EventField>, html: string): Place | undefined {
  const type = fields.required('event_type', readEventType);
  if (type === undefined) return undefined;
  const unused = type === 'online' ? 'event_location' : 'join_url';
  if (fields.optional(unused, String)) fields.note(unused, `An ${type} event does not use this, so it is left out.`);
  if (type === 'offline') {
    const location = fields.required('event_location', textUpTo(CONTENT_LIMITS.location));
    return location ? { event_type: type, event_location: location, join_url: null } : undefined;
  }
  const joinUrl = fields.required('join_url', readJoinUrl);
  if (joinUrl === undefined) return undefined;
  if (showsJoinLink(html, joinUrl)) fields.refuse('join_url', JOIN_LINK_SHOWN);
  return { event_type: type, event_location: null, join_url: joinUrl };
}

export const eventFile: ContentKind<EventField, EventFields> = {
  rules: RULES,
  stray: { field: 'publish_date', remedy: 'This is an article. Publish it with the news, not the events.' },
  read(fields, { html, ...common }, context) {
    const times = readTimes(fields, context);
    const place = readPlace(fields, html);
    const seats = fields.optional('max_participants', readSeats) ?? null;
    const waitlist = fields.optional('waitlist', readSwitch) ?? false;
    return times && place && { ...common, ...times, ...place, max_participants: seats, waitlist };
  },
};
