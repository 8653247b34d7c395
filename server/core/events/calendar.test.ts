import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { attendeeInvite } from './calendar.ts';

const SITE = { brandName: 'Garda; "Awan"', contactEmail: 'hello@example.com', publicUrl: 'https://example.com' };
const EVENT = {
  slug: 'day',
  event_type: 'offline',
  event_date: new Date('2027-03-10T02:00:00Z'),
  event_location: 'Lt. 5, Menara; Jakarta\\Selatan\nBEGIN:VEVENT',
  calendar_uid: 'uid',
  calendar_sequence: 0,
  updated_at: new Date(),
};

test('an emoji survives at every position around a fold, on lines of at most 75 bytes', () => {
  for (let padding = 55; padding < 150; padding += 1) {
    const title = `${'a'.repeat(padding)}🔐陈`;
    const bytes = Buffer.from(
      attendeeInvite(
        { event: { ...EVENT, title }, site: SITE, language: 'en' },
        { email: 'a@example.com', hasLeft: false, timesLeft: 0 },
      ).content,
    );
    for (const line of bytes.toString().split('\r\n')) expect(Buffer.byteLength(line)).toBeLessThanOrEqual(75);

    const entries = new ICAL.Component(ICAL.parse(bytes.toString())).getAllSubcomponents('vevent');
    expect(entries).toHaveLength(1);
    expect(new ICAL.Event(entries[0])).toMatchObject({ summary: title, location: EVENT.event_location });
  }
});
