import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import * as z from 'zod';
import { Fields } from './fields.ts';
import { splitFile } from './front-matter.ts';

const RULES = { title: { kind: 'prose', example: '' }, talks: { kind: 'structure', example: '' } } as const;
const shapeOf = (key) => ({ title: 'scalar', talks: 'structure' })[key];

function read(block: string, schema: z.ZodType = z.unknown()) {
  const { entries, problems } = splitFile(`---\n${block}\n---\n`, shapeOf)!;
  const fields = new Fields(RULES, entries);
  const values = { title: fields.optional('title', String), talks: fields.structure('talks', schema) };
  return { ...values, problems: [...problems, ...fields.problems] };
}

const TALKS = [{ title: 'Zero Trust: a primer', tags: ['a', 'b'] }, { title: 'Meetup #5' }];

test.each([
  'talks:\n  - title: "Zero Trust: a primer"\n    tags: [a, b]\n  - title: "Meetup #5"',
  'talks:\n- title: Zero Trust: a primer\n  tags:\n  - a\n  - b\n\n# the last\n- title: Meetup #5   # of six',
  'talks:\n\t- title: “Zero Trust: a primer”\n\t  tags: [a,\n\t    b]\n\t- title:Meetup #5',
  "talks: [\n  { title: 'Zero Trust: a primer', tags: [a, b] },\n  { title: “Meetup #5” }\n]",
  'talks:\n  - title: >-\n      Zero Trust:\n      a primer\n    tags: [a, b]\n  -\n    title: Meetup #5',
])('reads a list of maps as people type it, apart from the fields around it: %j', (talks) => {
  expect(read(`${talks}\ntitle: Day`)).toEqual({ title: 'Day', talks: TALKS, problems: [] });
});

test('follows anchors, from another field too', () => {
  const { talks } = read('title: &day Day\ntalks:\n  - &first { title: *day, room: A }\n  - <<: *first\n    room: B');
  expect(talks).toEqual([
    { title: 'Day', room: 'A' },
    { title: 'Day', room: 'B' },
  ]);
});

test('reports each fault on its own line', () => {
  const schema = z.array(z.object({ title: z.string('Give a title.'), room: z.enum(['A'], 'No such room.') }));
  expect(read('title: Day\ntalks:\n  - title: One\n    room: Z\n\n  - room: A', schema).problems).toEqual([
    { field: 'talks', line: 5, message: 'No such room.' },
    { field: 'talks', line: 7, message: 'Give a title.' },
  ]);
});

test('reads whatever lists and maps a YAML library writes', () => {
  const text = fc.string({
    unit: fc.constantFrom(...Array.from('ab :#"\'[]{}-|>&*!%,é'), 'word '),
    minLength: 1,
    maxLength: 30,
  });
  const talks = fc.array(
    fc.record({ title: text, tags: fc.array(text, { maxLength: 3 }) }, { noNullPrototype: true }),
    { minLength: 1, maxLength: 3 },
  );
  fc.assert(
    fc.property(talks, fc.constantFrom('block', 'flow'), fc.boolean(), (value, collectionStyle, indentSeq) => {
      const yaml = stringify({ talks: value }, { collectionStyle, indentSeq, lineWidth: 40 });
      expect(read(yaml)).toEqual({ title: undefined, talks: value, problems: [] });
    }),
    { seed: 8, numRuns: 400 },
  );
});
