import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sanitize } from './sanitize.ts';

test.each([
  '<ul><li>One<ol start="3"><li>Nested</li></ol></li></ul>',
  '<table tabindex="0"><caption>Who</caption><tbody><tr><th scope="row">A</th><td colspan="2">B</td></tr></tbody></table>',
  '<pre tabindex="0"><code>a &lt; b &amp;&amp; c</code></pre>',
  '<figure><img alt="A path" loading="lazy" src="/media/a/960.webp" srcset="/media/a/320.webp 320w" sizes="90vw" width="960" height="540" /><figcaption>A</figcaption></figure>',
  '<blockquote><p lang="id">Halo <a href="mailto:a@example.com">kami</a></p></blockquote>',
  '<h2 id="agenda">Agenda</h2><h3 id="日程-2">日程</h3>',
  '<a class="link-card" href="https://a.example"><strong>Talk</strong> <span>a.example</span></a>',
  '<ol class="footnotes"><li id="note-1"><p>A <a href="#note-ref-1" aria-label="Back">↩︎</a></p></li></ol>',
])('keeps what editors write: %s', (html) => {
  expect(sanitize(html)).toBe(html);
});

test.each([
  ['<p onclick="x()" style="width:900px" class="MsoNormal" id="root">Hi</p><script>x()</script>', '<p>Hi</p>'],
  ['<a href=" java\nscript:x()">Go</a>', '<a>Go</a>'],
  [
    '<a href="https://a.example" target="_blank">Go</a>',
    '<a href="https://a.example" target="_blank" rel="noopener noreferrer">Go</a>',
  ],
  ['<img src="javascript:x()"><iframe src="https://a.example"></iframe><form><input name="q"></form>', ''],
  ['<html><head><title>Doc</title><style>p{}</style></head><body><h1>Title</h1></body></html>', '<h2>Title</h2>'],
  ['<h1 id="register">A</h1><h1 id="a">A</h1><p id="_R_1_">B</p>', '<h2>A</h2><h2 id="a">A</h2><p>B</p>'],
  ['<p class="task"><a class="wide attachment" id="otherEvents">A</a></p>', '<p><a class="attachment">A</a></p>'],
  ['</div></main><p><b>Open', '<p><b>Open</b></p>'],
])('cleans %j', (html, expected) => {
  expect(sanitize(html)).toBe(expected);
});

test('leaves no script, handler or comment in any mixture of fragments', () => {
  const fragment = fc.constantFrom(
    '<script>',
    '</script>',
    '<svg>',
    '<p ',
    'onerror=x ',
    '<img src=x ',
    '>',
    '"',
    '<!--',
    '-->',
    '<noscript>',
    '<a href=',
    'javascript:x ',
  );
  fc.assert(
    fc.property(fc.array(fragment, { maxLength: 12 }), (parts) => {
      const markup = sanitize(parts.join('')).replace(/="(?!javascript:)[^"]*"/g, '');
      expect(markup).not.toMatch(/<(?:script|svg|!--)|<[^>]*(?:onerror|javascript:)/i);
    }),
    { seed: 1, numRuns: 500 },
  );
});

// The advisories against this version of sanitize-html each need one of these to be allowed: see docs/security.md.
const PARSED_DIFFERENTLY = 'svg math animate set svg:animate textarea xmp noscript style iframe meta'.split(' ');

test.each(PARSED_DIFFERENTLY)('never keeps <%s>', (tag) => {
  expect(sanitize(`<p>Hi</p><${tag}></${tag}>`)).toBe('<p>Hi</p>');
});

test.each([
  '<textarea></textarea/><img src=x onerror=x()></textarea>',
  '<xmp><img src=x onerror=x()></xmp>',
  '<svg><textarea><img src=x onerror=x()></textarea></svg>',
  '<svg><a><animate attributeName="href" values="#a;javascript:x()"/><text>Go</text></a></svg>',
  '<div><noscript></div><p title="</noscript><img src=x onerror=x()>">',
  '<![CDATA[><noscript>]]><p title="</noscript><img src=x onerror=x()>">',
  '<math><annotation-xml><style><img src=x onerror=x()></style></annotation-xml></math>',
  '<meta http-equiv="refresh" content="0;url=javascript:x()">',
])('leaves only plain tags, and no bracket within them, of %s', (html) => {
  const text = sanitize(html).replace(/<\/?(?:a|p|div|img)(?: (?:title|src|alt|loading)="[^"<>]*")*(?: \/)?>/g, '');
  expect(text).not.toMatch(/[<>]/);
});
