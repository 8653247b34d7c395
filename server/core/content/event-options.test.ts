import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { pulledFile } from '#server/cli/content/pulled-file.ts';
import { eventOptionsSchema } from '#shared/contracts/event-options.ts';
import { keyFor, QUESTION_KEY } from '#shared/rules/event-options.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { eventFile } from './event-file.ts';
import { readHold, writeHold } from './option-values.ts';
import { formatRemark } from './problem.ts';
import { readContent } from './read-content.ts';
import { compile } from './text/compile.ts';
import { describeText } from './text/fill-in.ts';

const folder = mkdtempSync(path.join(tmpdir(), 'gardawan-options-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function readFile(text: string) {
  const file = path.join(folder, 'day.md');
  writeFileSync(file, text);
  const { items, problems } = await readContent(eventFile, [file], {
    timeZone: 'Asia/Jakarta',
    now: new Date('2027-01-01'),
    askCore: async (source) => describeText(compile({ ...source, origin: 'https://site.example' })),
  });
  return { fields: items[0]?.fields, problems: problems.map((each) => formatRemark({ ...each, file: 'day.md' })) };
}

/** `lines` begin on line 8. */
const read = (lines: string, deadline = '2027-03-08 17:00') =>
  readFile(`---
title: Day
event_type: offline
event_location: Jakarta
event_date: 2027-03-10 09:00
end_date: 2027-03-11 12:00
registration_deadline: ${deadline}
${lines}
---
About it.`);

const INDUSTRY = { key: 'industry', label: 'Industry', type: 'choice', options: ['Banking', 'Retail'], required: true };

test.each([
  ...['2h', '2 hours', '2 Jam', '120 menit', '1h 60m', '1,5 jam dan 30 menit'].map((as) => [
    `hold: ${as}`,
    { hold: 7200 },
  ]),
  ...['3.5', '3,5', '3,5 jam', '3h30m'].map((as) => [`certificate_hours: ${as}`, { certificate_hours: 3.5 }]),
  ...[
    '[a.example, b.example]',
    'a.example, B.example; a.example  # rivals',
    '[@a.example, *.b.example]',
    '\n- https://www.a.example/\n- "ani@b.example"',
  ].map((as) => [`blocked_domains: ${as}`, { blocked_domains: ['a.example', 'b.example'] }]),
  ...[
    '\n  - { key: industry, label: Industry, type: choice, options: [Banking, Retail], required: true }',
    '\n  - { label: Industry, options: [Banking, Retail], required: true }  # x'.replaceAll(' ', '\u00A0'),
    '\n- Label: Industry\n  Options: Banking, Retail\n  Required: ya',
    '\n\tlabel: Industry\n\ttype: One choice\n\trequired: yes\n\toptions:\n\t\t- Banking\n\t\t- Retail',
  ].map((as) => [`questions: ${as}`, { questions: [INDUSTRY] }]),
  [
    'questions:\n  - 3 things you hope for?\n  - label: Staff\n    options: 1-999, 1,000 or more',
    { questions: [{ key: 'q_3_things_you_hope_for', type: 'text' }, { options: ['1-999', '1,000 or more'] }] },
  ],
  ['speakers: Head of Risk, Banking', { speakers: [{ name: 'Head of Risk, Banking', role: null, photo_id: null }] }],
  ['partners: [{ name: A, url: a.example }]', { partners: [{ name: 'A', logo_id: null, url: 'https://a.example/' }] }],
  ['Visibility: Unlisted\napproval: yes', { visibility: 'unlisted', approval: true }],
  ['registration_opens: 1 Februari 2027 10.00', { registration_opens: '2027-02-01T03:00:00.000Z' }],
  ['join_url: meet.example/a', { event_type: 'offline', join_url: 'https://meet.example/a' }],
  ['speakers:\nquestions: []\nmaterials: ~\nblocked_domains: []', { speakers: [], questions: [], blocked_domains: [] }],
] as [string, object][])('reads %j', async (lines, expected) => {
  expect(await read(lines)).toMatchObject({ fields: expected, problems: [] });
});

test('registration may close as late as the end, and no later', async () => {
  expect((await read('', '2027-03-11')).fields?.registration_deadline).toBe('2027-03-11T05:00:00.000Z');
  expect((await read('', '2027-03-11 12:01')).problems).toEqual([expect.stringMatching(/:7: .*after the event ends/)]);
});

test.each([
  ['hold: 2', ':8: hold: .*Give it a unit'],
  ['hold: 31 days', ':8: hold: .*to 30 days'],
  ['certificate_hours: 2 days', ':8: certificate_hours: .*such as 3'],
  ['visibility: secret', ':8: visibility: .*listed or unlisted'],
  ['registration_opens: 2027-03-08 17:00', ':8: registration_opens: .*Move it earlier'],
  ['map_url: javascript:alert(1)', ':8: map_url: .*not a link'],
  ['blocked_domains:\n  - a.example\n  - Rival', ':10: blocked_domains: "Rival" is not a domain'],
  ['speakers:\n  - name: A\n  - role: B', ':10: speakers: This speaker has no name'],
  ['speakers:\n  - name: A\n    title: B', ':10: speakers: .*Did you mean role'],
  ['speakers:\n  - name: A\n    photo: gone.jpg', ':10: speakers: "gone.jpg": There is no such image'],
  [`speakers:${'\n  - A'.repeat(31)}`, ':39: speakers: .*the limit is 30'],
  ['partners:\n  - name: A\n    url: ftp://a.example', ':10: partners: .*not a link'],
  ['questions:\n  - label: A\n  - label: B\n    key: a', ':11: questions: .*an earlier one is “a” too'],
  ['questions:\n  - label: A\n    key: 1st', ':10: questions: .*begin with a letter'],
  ['questions:\n  - label: A\n    type: date', ':10: questions: .*Write text, choice'],
  ['questions:\n  - label: A\n    type: choice', ':9: questions: .*at least two answers'],
  ['questions:\n  - label: A\n    options:\n      - Bank\n      - BANK', ':12: questions: .*“BANK” is there twice'],
  ['questions:\n  - label: A\n    type: consent\n    checked: true', ':11: questions: .*never ticked for them'],
  ['questions:\n  - { label: Yes, please }', ':9: questions: .*put them all in quotes'],
  ['materials:\n  - label: Slides', ':9: materials: .*or else a file'],
  ['materials:\n  - label: Slides\n    file: gone.pdf', ':10: materials: .*There is no such PDF'],
])('names the line and the remedy for %j', async (lines, message) => {
  expect(await read(lines)).toEqual({ problems: [expect.stringMatching(`^day.md${message}`)] });
});

const words = fc
  .array(
    fc.constantFrom('a', 'Ya', ' ', ', ', ': ', ' #', '"', "'", '“', '”', '- ', '*x', '&x', '[', '}', '1', 'é', '|'),
    { minLength: 1, maxLength: 6 },
  )
  .map((parts) => cleanLine(parts.join('')))
  .filter(Boolean);

test('a pulled file reads as the questions and speakers that it was written from', async () => {
  const { fields: plain } = await read('');
  const options = fc.uniqueArray(words, { minLength: 2, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(words, words, options, async (label, role, choices) => {
      const questions = [{ ...INDUSTRY, label, options: choices }];
      const fields = { ...plain, questions, speakers: [{ name: label, role, photo_id: null }] };
      const page = {
        slug: 'day',
        draft: false,
        version: 1,
        fields,
        source: { format: 'markdown', text: 'A', files: {} },
      } as const;
      const text = pulledFile(page, { byId: new Map(), moved: new Map() }, 'Asia/Jakarta');
      expect(await readFile(text)).toEqual({ fields, problems: [] });
    }),
    { seed: 15, numRuns: 150 },
  );
});

test('any hold reads as it is written', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 720 }),
      fc.constantFrom(1, 60, 3600),
      (count, unit) => readHold(writeHold(count * unit)) === count * unit,
    ),
    { seed: 15 },
  );
});

test('any words make a key that can be published and is not taken', () => {
  const labels = fc.oneof(fc.string({ unit: 'grapheme' }), fc.lorem({ maxCount: 20 }), fc.constant('Constructor'));
  fc.assert(
    fc.property(labels, (label) => {
      const first = keyFor(label);
      const questions = [first, keyFor(label, [first])].map((key) => ({ key, label: 'A', type: 'text' }));
      expect(first).toMatch(QUESTION_KEY);
      expect(eventOptionsSchema.shape.questions.safeParse(questions).error).toBeUndefined();
    }),
    { seed: 15 },
  );
});
