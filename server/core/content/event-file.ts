import { CONTENT_LIMITS, type EventFields } from '#shared/contracts/operator-content.ts';
import { formatInZone, fromWallClock } from '#shared/rules/dates.ts';
import { domainIn, OPTION_LIMITS } from '#shared/rules/event-options.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { COMMON_FIELDS, type ContentKind, type ReadingContext } from './content-kind.ts';
import { readLists } from './event-lists.ts';
import { readEventType, readLink, readSeats, readSwitch, textUpTo } from './field-values.ts';
import type { FieldRules, Fields } from './fields.ts';
import { JOIN_LINK_SHOWN, showsJoinLink } from './join-link.ts';
import { readHold, readHours, readVisibility } from './option-values.ts';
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
  registration_opens: { kind: 'token', example: '2027-02-01 10:00', otherNames: ['opens', 'registration_start'] },
  hold: { kind: 'token', example: '2h', otherNames: ['hold_time', 'seat_hold', 'confirmation_ttl'] },
  visibility: { kind: 'token', example: 'unlisted', otherNames: ['unlisted', 'private', 'hidden'] },
  approval: { kind: 'token', example: 'true', otherNames: ['needs_approval', 'requires_approval', 'persetujuan'] },
  blocked_domains: { kind: 'structure', example: '[rival.example]', otherNames: ['blocked', 'blocklist', 'blacklist'] },
  business_email_only: { kind: 'token', example: 'true', otherNames: ['business_only', 'work_email_only'] },
  map_url: { kind: 'token', example: 'https://maps.example/abc', otherNames: ['map', 'maps', 'map_link', 'peta'] },
  speakers: { kind: 'structure', example: '[{ name: Full Name }]', otherNames: ['pembicara', 'narasumber'] },
  partners: { kind: 'structure', example: '[{ name: Company }]', otherNames: ['sponsors', 'mitra'] },
  questions: { kind: 'structure', example: '[{ label: Industry }]', otherNames: ['pertanyaan'] },
  materials: {
    kind: 'structure',
    example: '[{ label: Slides, file: ./slides.pdf }]',
    otherNames: ['slides', 'materi'],
  },
  certificate_hours: { kind: 'token', example: '3', otherNames: ['certificate', 'cpe_hours', 'sertifikat'] },
} satisfies FieldRules<string>;
type EventField = keyof typeof RULES;

type Times = Pick<
  EventFields,
  'event_date' | 'end_date' | 'registration_opens' | 'registration_deadline' | 'publish_date'
>;
type Place = Pick<EventFields, 'event_type' | 'event_location' | 'join_url' | 'map_url'>;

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
    // "Register by 8 March" includes the 8th, unless the event starts or ends during it.
    const endOfDay = fromWallClock(formatInZone(instant, timeZone, 'YYYY-MM-DD[T]23:59:59'), timeZone);
    return [start, end].find((time) => time && time >= instant && time < endOfDay) ?? endOfDay;
  });
  const appears = fields.optional('publish_date', (text) => readDate(text, timeZone).instant);
  const opens = fields.optional('registration_opens', (text) => readDate(text, timeZone).instant);
  if (!start) return undefined;

  const shown = (date: Date): string => formatDate(date, timeZone);
  if (end && end <= start) {
    fields.refuse(
      'end_date',
      `${shown(end)} is not after the event starts, ${shown(start)}. Move it later, or remove it.`,
    );
  }
  if (!deadline) return undefined;
  if (deadline > start && deadline > (end ?? start)) {
    const remedy = end ? 'Move it earlier.' : 'Move it earlier, or add an end_date to let people join late.';
    const limit = `${end ? 'ends' : 'starts'}, ${shown(end ?? start)}`;
    fields.refuse('registration_deadline', `${shown(deadline)} is after the event ${limit}. ${remedy}`);
  } else if ((end ?? start) < now) {
    fields.note('event_date', `${shown(start)} has passed, so this is a past event.`);
  } else if (deadline < now) {
    fields.note('registration_deadline', `${shown(deadline)} has passed, so registration is closed.`);
  }
  if (appears && appears >= deadline) {
    fields.refuse(
      'publish_date',
      `${shown(appears)} is not before registration closes, ${shown(deadline)}. Move it earlier.`,
    );
  } else if (appears && appears > now) fields.note('publish_date', `The event stays hidden until ${shown(appears)}.`);
  if (opens && opens >= deadline) {
    const message = `${shown(opens)} is not before registration closes, ${shown(deadline)}. Move it earlier.`;
    fields.refuse('registration_opens', message);
  } else if (opens && opens > now) fields.note('registration_opens', `Nobody can register until ${shown(opens)}.`);
  return {
    registration_opens: opens?.toISOString() ?? null,
    publish_date: appears?.toISOString() ?? null,
    event_date: start.toISOString(),
    end_date: end?.toISOString() ?? null,
    registration_deadline: deadline.toISOString(),
  };
}

function readPlace(fields: Fields<EventField>, html: string): Place | undefined {
  const type = fields.required('event_type', readEventType);
  if (type === undefined) return undefined;
  const join_url = type === 'offline' ? fields.optional('join_url', readLink) : fields.required('join_url', readLink);
  if (join_url && showsJoinLink(html, join_url)) fields.refuse('join_url', JOIN_LINK_SHOWN);
  if (type === 'online') {
    for (const unused of ['event_location', 'map_url'] as const)
      if (fields.optional(unused, String)) fields.note(unused, 'An online event does not use this, so it is left out.');
    return join_url ? { event_type: type, event_location: null, join_url, map_url: null } : undefined;
  }
  if (type === 'offline' && join_url)
    fields.note('join_url', 'This makes the event hybrid: confirmed guests get the link as well as the venue.');
  const event_location = fields.required('event_location', textUpTo(CONTENT_LIMITS.location));
  const map_url = fields.optional('map_url', readLink) ?? null;
  return event_location ? { event_type: 'offline', event_location, join_url: join_url ?? null, map_url } : undefined;
}

/** No domain has a space, a comma or a bracket, so any way of listing them can be read. */
function readDomains(fields: Fields<EventField>): string[] {
  const words = fields
    .written('blocked_domains')
    .split('\n')
    .flatMap((line, linesBelow) =>
      cleanLine(line.replace(/(?:^|\s)#.*/, ''))
        .split(/[\s,;[\]<>"'“”‘’]+/)
        .filter((word) => !/^(?:[-|~]{0,2}|null)$/i.test(word))
        .map((word) => ({ word: word.replace(/^-/, ''), linesBelow })),
    );
  if (words.length > OPTION_LIMITS.domains) {
    const message = `There are ${words.length} domains and the limit is ${OPTION_LIMITS.domains}. Remove some.`;
    fields.refuse('blocked_domains', message);
    return [];
  }
  const domains = words.flatMap(({ word, linesBelow }) => {
    const domain = domainIn(word);
    const message = `${quoted(word)} is not a domain. Write what follows the @ of an address, such as rival.example.`;
    if (!domain) fields.refuse('blocked_domains', message, linesBelow);
    return domain ?? [];
  });
  return [...new Set(domains)];
}

export const eventFile: ContentKind<EventField, EventFields> = {
  rules: RULES,
  stray: { field: 'publish_date', remedy: 'This is an article. Publish it with the news, not the events.' },
  async read(fields, { html, ...common }, context) {
    const times = readTimes(fields, context);
    const place = readPlace(fields, html);
    const seats = fields.optional('max_participants', readSeats) ?? null;
    const waitlist = fields.optional('waitlist', readSwitch) ?? false;
    const options = {
      hold: fields.optional('hold', readHold) ?? null,
      visibility: fields.optional('visibility', readVisibility) ?? 'listed',
      approval: fields.optional('approval', readSwitch) ?? false,
      blocked_domains: readDomains(fields),
      business_email_only: fields.optional('business_email_only', readSwitch) ?? false,
      certificate_hours: fields.optional('certificate_hours', readHours) ?? null,
      ...(await readLists(fields, context.addFile)),
    };
    return times && place && { ...common, ...times, ...place, max_participants: seats, waitlist, ...options };
  },
};
