// Core writes the HTML and web cleans it. Here the two are compared.
import { findAll, textContent } from 'domutils';
import fc from 'fast-check';
import { parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { compile } from '#server/core/content/text/compile.ts';
import { fillIn, wantedFiles } from '#server/core/content/text/fill-in.ts';
import { sanitize } from '#server/web/gateway/sanitize.ts';

const WORD = 'WORD';
const TAGS = `p div span b a h1 h2 ul ol li table tr td pre code details section font script style iframe video svg math
  textarea select option title xmp noscript template form button o:p role-name constructor img br input`.split(/\s+/);
const ATTRIBUTES = [
  ...[
    '#word',
    '#Main',
    'javascript:x',
    ' java\tscript:x',
    'www.a.example',
    'a@b.example',
    's.pdf',
    'C:\\s.pdf',
    '',
    'x y:z',
    '/a<!--b-->',
  ].map((to) => `href="${to}"`),
  ...[
    'a.png',
    'https://a.example/a.png',
    'data:image/png;base64,AA',
    'data:text/html,x',
    'ftp://a/b',
    '//a.example/v',
    'ht tp:x',
  ].map((to) => `src="${to}"`),
  ...[
    'id="word"',
    'id="main"',
    'id="İ"',
    'name="_Toc"',
    'class="task link-card x"',
    'target="_blank"',
    'rel="me"',
    'onclick="x"',
    'title=""',
    'title="<&>"',
  ],
  ...[
    'style="font-weight:700"',
    'style="display:none"',
    'srcset="a.png 2x, javascript:x 3x"',
    'srcset="/a.png 2x"',
    'open',
    'type="checkbox"',
    'tabindex="5"',
    'width="9"',
  ],
];
const tag = fc.constantFrom(...TAGS);
const piece = fc.oneof(
  { weight: 4, arbitrary: fc.constant(` ${WORD} `) },
  {
    weight: 3,
    arbitrary: fc
      .tuple(tag, fc.subarray(ATTRIBUTES, { maxLength: 3 }))
      .map(([name, given]) => `<${[name, ...given].join(' ')}>`),
  },
  { weight: 2, arbitrary: tag.map((name) => `</${name}>`) },
  {
    weight: 3,
    arbitrary: fc.constantFrom(
      '\n',
      '\n\n',
      '\n## ',
      '\n- [x] ',
      '\n> ',
      '**',
      '`',
      '[^1]',
      '\n\n[^1]: ',
      '![x](a.png)',
      '[x](s.pdf)',
      '[x](#word)',
      '\n|a|b|\n|-|-:|\n',
      '&amp;',
      '&',
      '< ',
      '>',
      '&#0;',
      '&nbsp;',
    ),
  },
);
const source = fc.record({
  format: fc.constantFrom('markdown', 'html'),
  text: fc.array(piece, { maxLength: 25, size: 'max' }).map((pieces) => {
    let words = 0;
    return pieces.join('').replaceAll(WORD, () => `w${words++}w`);
  }),
});

function render(given, withFiles = true) {
  const compiled = compile({ ...given, origin: 'https://site.example' });
  const files = wantedFiles(compiled).map(({ reference }) => [
    reference,
    { id: 'a'.repeat(32), width: 20, height: 20 },
  ]);
  return fillIn(compiled, withFiles ? Object.fromEntries(files) : {});
}

function contentsOf(html: string) {
  const document = parseDocument(html);
  const elements = findAll(() => true, document.children);
  return {
    text: textContent(document),
    parts: elements.flatMap(({ name, attribs }) => [
      name,
      ...Object.entries(attribs).map((pair) => `${name} ${pair.join('=')}`),
    ]),
  };
}

test('web removes nothing from what core writes', () => {
  fc.assert(
    fc.property(source, fc.boolean(), (given, withFiles) => {
      const { html } = render(given, withFiles);
      const [written, shown] = [contentsOf(html), contentsOf(sanitize(html))];
      expect(shown.text).toBe(written.text);
      const removed = written.parts.filter(
        (part) => !shown.parts.includes(part) || !shown.parts.splice(shown.parts.indexOf(part), 1),
      );
      expect(removed).toEqual([]);
    }),
    { seed: 13, numRuns: 3000 },
  );
});

test('every word is shown, or there is a note', () => {
  fc.assert(
    fc.property(source, (given) => {
      const { html, notes } = render(given);
      const lost = (given.text.match(/w\d+w/g) ?? []).filter((word) => !html.includes(word));
      expect(notes.length > 0 ? [] : lost).toEqual([]);
    }),
    { seed: 14, numRuns: 3000 },
  );
});
