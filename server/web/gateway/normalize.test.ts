import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventSchema } from '#shared/contracts/answers.ts';
import { formatInZone } from '#shared/rules/dates.ts';
import { jsonFields, toInstant } from './loose-values.ts';
import { createNormalizers } from './normalize.ts';

const { event } = createNormalizers('https://core.example/v1', 'Asia/Jakarta');
const given = {
  id: '7',
  slug: 'day',
  title: 'Day',
  description: null,
  event_type: 'Offline',
  event_date: '2027-03-10 09:00:00',
  event_location: 'Jakarta',
  registration_deadline: '2027-03-08T10:00:00.000000Z',
  max_participants: '120',
  available_slots: '-2',
};

test('reads an event of strings and zoneless times into the contract', () => {
  expect(eventSchema.parse(event.parse(given))).toMatchObject({
    id: 7,
    event_type: 'offline',
    event_date: '2027-03-10T02:00:00.000Z',
    registration_deadline: '2027-03-08T10:00:00.000Z',
    max_participants: 120,
    available_slots: 0,
    self_service: false,
    waitlist: false,
    end_date: null,
  });
});

test.each([null, '', undefined])('takes a capacity of %j for unlimited', (max_participants) => {
  expect(event.parse({ ...given, max_participants })).toMatchObject({ max_participants: null, available_slots: null });
});

test.each(['007', '90071992547409931', 'a1b2'])('keeps the id %s, which a number would change', (id) => {
  expect(event.parse({ ...given, id }).id).toBe(id);
});

test('lets no private link of an online event through', () => {
  const link = 'https://meet.example/secret';
  const online = event.parse({ ...given, event_type: 'online', event_location: link, join_url: link });
  expect(JSON.stringify(online)).not.toContain(link);
});

test.each([
  ['/uploads/a.jpg', 'https://core.example/uploads/a.jpg'],
  ['https://cdn.example/a b.jpg', 'https://cdn.example/a%20b.jpg'],
  [`/media/${'a'.repeat(32)}/960.webp`, `/media/${'a'.repeat(32)}/960.webp`],
  ['javascript:alert(1)', null],
  ['', null],
])('reads the image %j as %j', (image, expected) => {
  expect(event.parse({ ...given, image }).image).toBe(expected);
});

test.each([
  ['2027-03-10', '2027-03-09T17:00:00.000Z'],
  ['2027-03-10T09:00', '2027-03-10T02:00:00.000Z'],
  ['2027-03-10 09:00:00+07', '2027-03-10T02:00:00.000Z'],
  ['2027-03-10 09:00:00 -0530', '2027-03-10T14:30:00.000Z'],
  ['2027-03-10 09:00:00 UTC', '2027-03-10T09:00:00.000Z'],
  ['0000-00-00 00:00:00', undefined],
  ['soon', undefined],
])('reads the time %j as %j', (time, expected) => {
  expect(toInstant(time, 'Asia/Jakarta')).toBe(expected);
});

test("reads any time on the site's clocks back as the same instant", () => {
  const seconds = fc.integer({ min: 946_684_800, max: 4_102_444_800 });
  fc.assert(
    fc.property(seconds, fc.constantFrom('Asia/Jakarta', 'Asia/Kolkata', 'UTC'), (second, zone) => {
      const instant = new Date(second * 1000);
      expect(toInstant(formatInZone(instant, zone, 'YYYY-MM-DD HH:mm:ss'), zone)).toBe(instant.toISOString());
    }),
    { seed: 1 },
  );
});

test('reads JSON behind a byte-order mark, and finds no fields in anything else', () => {
  expect(jsonFields(Buffer.from('\uFEFF{"status":1}'))).toEqual({ status: 1 });
  expect(jsonFields(Buffer.from('<html>'))).toBeUndefined();
  expect(jsonFields(Buffer.from('[]'))).toBeUndefined();
});

test('adds nothing to an event that uses no optional field', () => {
  const sent: object = JSON.parse(JSON.stringify(event.parse({ ...given, approval: false, speakers: [], hybrid: 0 })));
  const added = ['image', 'end_date', 'waitlist', 'cancelled', 'self_service'];
  expect(Object.keys(sent).toSorted()).toEqual([...Object.keys(given), ...added].toSorted());
});

test('keeps only links to the web and pictures of its own, and drops what it cannot read', () => {
  const read = event.parse({
    ...given,
    registration_opens: '2027-03-01 10:00',
    map_url: 'javascript:alert(1)',
    speakers: [{ name: 'Host', photo: 'https://elsewhere.example/a.jpg' }],
    partners: [
      { name: 'A', logo: '//elsewhere.example/a.png', url: 'data:text/html,a' },
      { name: 'B', logo: '/media/b/960.webp', url: 'https://b.example/' },
    ],
    questions: 'none',
  });
  expect(read).toMatchObject({
    registration_opens: '2027-03-01T03:00:00.000Z',
    speakers: [{ name: 'Host', role: null, photo: null }],
    partners: [
      { logo: null, url: null },
      { logo: '/media/b/960.webp', url: 'https://b.example/' },
    ],
  });
  expect([read.map_url, read.questions]).toEqual([undefined, undefined]);
});

test('withholds the venue of an approval event, whatever core sends', () => {
  const read = event.parse({ ...given, approval: true, map_url: 'https://maps.example/a' });
  expect([read.event_location, read.map_url]).toEqual([null, undefined]);
});
