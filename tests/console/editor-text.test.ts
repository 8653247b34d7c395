// Core's blocks, the editor's schema and its writers together, with core's own pipeline as the judge.
import { readdirSync, readFileSync } from 'node:fs';
import { getSchema } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editorExtensions } from '#client/console/features/pages/text/extensions.ts';
import { sourceWriter } from '#client/console/features/pages/text/write-source.ts';
import { readBlocks } from '#server/core/editing/blocks.ts';
import type { TextNode } from '#shared/contracts/editing.ts';

type Format = 'markdown' | 'html';
const schema = getSchema(editorExtensions((reference) => reference, 'key'));
const SEEDED = { seed: 14, numRuns: 200 };

function open(format: Format, text: string) {
  const blocks = readBlocks({ format, text, origin: 'https://site.example' });
  const document = schema.nodeFromJSON({ type: 'doc', content: blocks.map(({ node }) => node) });
  document.check();
  return { blocks, document, write: sourceWriter(format, blocks, document) };
}
const withChild = (document: Node, index: number, child: Node) =>
  document.copy(document.content.replaceChild(index, child));
const paragraph = (text: string) => schema.node('paragraph', null, schema.text(text));

const PIECES: Record<Format, string[]> = {
  markdown: [
    'Plain words,\nwrapped by hand.',
    '__Bold__ and _slanted_, with a \\* and &copy;.',
    'Setext\n======',
    '## Closed ##',
    '* one\n* two\n    * deeper',
    '3) three\n4) four',
    '- [x] done\n- [ ] not',
    '> quoted\nlazily',
    '~~~js\na\n\n\nb\n~~~',
    '    indented code',
    '|a|b|\n|:-|-:|\n|1|2|',
    '- - -',
    'A note[^1].',
    '[^1]: Its text.\n\n    And more.',
    'A [reference][r].',
    '[r]: https://example.com "Title"',
    '<!-- a comment -->',
    '<details>\n<summary>More</summary>',
    '</details>',
    '<iframe src="https://video.example/1"></iframe>',
    'Press <kbd>A</kbd>.',
    '![Hall](my hall.jpg)',
    '09:00 Doors  \n10:00 Talk',
    '[**`code`**](a.pdf)',
    'a <script> tag',
    '\ttabbed',
  ],
  html: [
    '<p>Plain\n   words.</p>',
    '<P CLASS=lead>Shouted',
    '<h2 id="x">Heading</h2>',
    '<ul><li>one<li>two</ul>',
    'Loose <b>text</b>',
    '<!-- a comment -->',
    '</div>',
    '</p>',
    '<figure><img src=a.png><figcaption>A</figcaption></figure>',
    '<table><tr><td colspan=2>a<tr><td>b<td>c</table>',
    '<table><tr><td>a<tr><td>b<td>c</table>',
    '<pre>a\n\n b</pre>',
    '<style>p{}</style>',
    '<hr/>',
    '&nbsp;&amp',
    '<ol type=a><li><h3>x</h3></ol>',
    '<p></p>',
  ],
};
const sources = (format: Format) =>
  fc
    .array(
      fc.tuple(
        fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...PIECES[format]) }, fc.string()),
        fc.constantFrom('\n\n', '\n\n', '\n', '\n\n\n', '\n \n'),
      ),
      { minLength: 1, maxLength: 8 },
    )
    .map((pieces) => pieces.flat().join('').trimEnd())
    .filter(Boolean);

test.each<Format>(['markdown', 'html'])('opening and saving %s changes no byte, even after an undo', (format) => {
  fc.assert(
    fc.property(sources(format), (text) => {
      const { document, write } = open(format, text);
      expect(write(document)).toBe(text);
      expect(write(schema.nodeFromJSON(document.toJSON()))).toBe(text);
    }),
    SEEDED,
  );
});

test.each<Format>(['markdown', 'html'])('an edit to one block of %s leaves the others as written', (format) => {
  fc.assert(
    fc.property(sources(format), fc.nat(), (text, pick) => {
      const { blocks, document, write } = open(format, text);
      const index = pick % blocks.length;
      const joined = (some: typeof blocks) => some.map((block) => block.before + block.text).join('');
      const [before, after] = write(withChild(document, index, paragraph('EDITED'))).split(
        format === 'html' ? '<p>EDITED</p>' : 'EDITED',
      );
      expect([before?.trimEnd(), after?.trimStart()]).toEqual([
        joined(blocks.slice(0, index)),
        joined(blocks.slice(index + 1)).trimStart(),
      ]);
    }),
    SEEDED,
  );
});

const words = fc
  .array(
    fc.constantFrom('a', 'é1', 'two words', ...'*_`~[]()<>#|\\!&-+=:."'.split(''), '1. x', '&amp;', '<b>', '[^1]'),
    { minLength: 1, maxLength: 3 },
  )
  .map((pieces) => pieces.join(''));
const marks = fc.subarray(
  [
    ...['bold', 'italic', 'strike', 'underline', 'code', 'superscript'].map((type) => ({ type })),
    { type: 'link', attrs: { href: 'https://example.com/a_b?c=1&d' } },
  ],
  { maxLength: 2 },
);
const piece = fc.oneof(
  { weight: 8, arbitrary: fc.record({ type: fc.constant('text'), text: words, marks }) },
  words.map((alt) => ({ type: 'image', attrs: { src: 'hall.webp', alt } })),
);
const line = fc
  .array(fc.tuple(fc.constantFrom<TextNode[]>([], [{ type: 'text', text: ' ' }], [{ type: 'hardBreak' }]), piece), {
    minLength: 1,
    maxLength: 4,
  })
  .map((pairs) => pairs.flatMap(([between, node], index): TextNode[] => (index === 0 ? [node] : [...between, node])));
const of = (type: string, content: fc.Arbitrary<TextNode[]>, attrs = {}): fc.Arbitrary<TextNode> =>
  content.map((nodes) => ({ type, attrs, content: nodes }));
const some = (node: fc.Arbitrary<TextNode>) => fc.array(node, { minLength: 1, maxLength: 2 });
const typed = of('paragraph', line);
const row = (type: string) => of('tableRow', fc.array(of(type, fc.tuple(typed)), { minLength: 2, maxLength: 2 }));
const flatList = of('bulletList', some(of('listItem', fc.tuple(typed))));
const code = of(
  'codeBlock',
  words.map((text) => [{ type: 'text', text: `${text}\n\n\`\`\`` }]),
);
const anyBlock = fc.oneof(
  typed,
  flatList,
  code,
  of('heading', line, { level: 2 }),
  of('blockquote', some(typed)),
  of('orderedList', some(of('listItem', fc.tuple(typed, fc.oneof(typed, flatList, code)))), { start: 9 }),
  of('table', fc.tuple(fc.oneof(row('tableHeader'), row('tableCell')), row('tableCell'))),
);

test.each<Format>(['markdown', 'html'])('core reads what the editor writes as %s just as it was typed', (format) => {
  const { document, write } = open(format, 'Before.');
  fc.assert(
    fc.property(anyBlock, (json) => {
      const node = schema.nodeFromJSON(json);
      const written = write(withChild(document, 0, node));
      expect(open(format, written).document.toJSON().content, written).toEqual([node.toJSON()]);
    }),
    { ...SEEDED, numRuns: 400 },
  );
});

test('ordinary writing is kept as ordinary Markdown', () => {
  const text =
    '## Venue\n\n**Doors:** at *nine*, see [the map](https://maps.example/a) and `ls`.\n\n- one\n  - two\n\n| A | B |\n| --- | --: |\n| 1 | 2 |\n\n![Hall](hall.jpg)';
  expect(open('markdown', 'Other.').write(open('markdown', text).document)).toBe(text);
});

test('a bullet that was left empty does not turn its list into HTML', () => {
  const item = (node: Node) => schema.node('listItem', null, node);
  const { document, write } = open('markdown', 'Before.');
  const list = schema.node('bulletList', null, [item(paragraph('one')), item(schema.node('paragraph'))]);
  expect(write(withChild(document, 0, list))).toBe('- one');
});

test('what the editor cannot hold is locked, and shown without its scripts', () => {
  const { blocks } = open(
    'markdown',
    'Plain.\n\nA note[^1].\n\n- [x] done\n\n<div onclick="x()">Hi<script>x()</script></div>',
  );
  expect(blocks.map(({ node }) => node.type)).toEqual(['paragraph', 'locked', 'locked', 'locked']);
  expect(blocks[3]?.node.attrs?.html).toBe('<div>Hi</div>');
});

test('every sample in Markdown opens with nothing locked', () => {
  const folder = 'server/core/samples/files/events';
  const texts = readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8').split(/^---$/m)[2] ?? '');
  expect(texts.length).toBeGreaterThan(0);
  expect(texts.flatMap((text) => open('markdown', text).blocks).filter(({ node }) => node.type === 'locked')).toEqual(
    [],
  );
});
