import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../content/text/compile.ts';
import { toMailBody } from './mail-body.ts';

const origin = 'https://site.example';
const read = (text: string) => toMailBody(compile({ format: 'markdown', text, origin }), `${origin}/events/day`);

test('writes lists, links and tables so that the text part reads well', () => {
  const { body, notes } = read(
    '## Parking\n\n**Bring** *ID* and see [our news](/news) or https://maps.example/a\n\n1. North gate\n   - Level 2\n2. Lift\n\n| At | What |\n|---|---|\n| 9 | Doors |\n',
  );
  expect(body.text).toBe(
    'Parking\n\nBring ID and see our news <https://site.example/news> or https://maps.example/a\n\n1. North gate\n   - Level 2\n2. Lift\n\nAt | What\n9 | Doors',
  );
  expect(body.html).toContain('href="https://site.example/news"');
  expect(notes).toEqual([]);
});

test('says on which line something will not appear', () => {
  const { body, notes } = read('Hello\n\n![Map](./map.png)\n\n[Slides](slides.pdf)\n\n<script>alert(1)</script>\n');
  expect(notes.map(({ line }) => line)).toEqual([3, 5]);
  expect(body.html).not.toMatch(/<img|<script|href/);
  expect(body.text).toBe('Hello\n\nSlides\n\n    <script>alert(1)</script>');
});

test('leaves no script and no relative address, whatever is written', () => {
  const pieces = [
    '<a href="',
    '<img src="',
    'javascript:x',
    '/news',
    'a.png',
    '#top',
    '" onclick="x">',
    '">',
    '[x](',
    '![x](',
    ')',
    '<script>',
    '\n\n',
    'word ',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (written) => {
      const { html } = read(written.join('')).body;
      expect(html).not.toMatch(/<script|<[^>]* (?:onclick="|(?:href|src)="(?!https:))/);
    }),
    { seed: 8058, numRuns: 300 },
  );
});
