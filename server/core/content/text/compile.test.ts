import { describe, expect, test } from 'vitest';
import { compile } from './compile.ts';
import { fillIn } from './fill-in.ts';

const ID = 'a'.repeat(32);

function render(text: string, format: 'markdown' | 'html' = 'markdown', files = {}) {
  const compiled = compile({ text, format, origin: 'https://site.example' });
  const { html, notes, problems, missingPictures } = fillIn(compiled, files);
  const shown = (remarks) => remarks.map(({ line, message }) => `${line}: ${message}`);
  return {
    html,
    notes: shown([...notes, ...missingPictures]),
    problems: shown(problems),
    sitePaths: [...compiled.sitePaths],
  };
}
const escaped = (text: string) => text.replaceAll('<', '&lt;').replaceAll('>', '&gt;');

describe('a tag that is written about', () => {
  test.each([
    'Attackers inject a <script> tag.',
    '<script> tags are dangerous.',
    'Try <script>alert(1)</script> first.',
    'arn:aws:iam::1:role/<role-name> and <account_id>',
    '<bucket-name>',
    'Send <img src=x onerror=alert(1)> or <svg onload=alert(1)>.',
    '<img src=x onerror=alert(1)>',
    'An <iframe>, a <style>, an <a>, an <img> and a <textarea> walk in.',
    '<style> is blocked, and so is </div>.',
    '<div> is a box.',
    'Wrap it in <b> and </b>, or use the <br> tag.',
    'The <Bucket>name</Bucket> element, at <time> on <address>.',
    'It starts <?php or <!DOCTYPE html> or <!-- and goes on.',
    '<!-- is how a comment starts',
    'Click <a href="javascript:alert(1)">here</a>.',
  ])('is shown as typed, with all that follows: %s', (line) => {
    expect(render(`${line}\n\n## Next\n\n**More** <i>text</i>.`)).toMatchObject({
      html: `<p>${escaped(line)}</p>\n<h2 id="next">Next</h2>\n<p><strong>More</strong> <i>text</i>.</p>`,
      notes: [],
    });
  });

  test.each([
    'a <script> tag',
    'role/<role-name>',
    'if a<b then',
    'an <svg> or <!-- or <title>',
    'to <info@example.com>',
  ])('is shown in HTML too: %s', (words) => {
    const expected = `<p>${escaped(words)}</p><p>Next</p>`;
    expect(render(`<p>${words}</p><p>Next</p>`, 'html')).toMatchObject({ html: expected, notes: [] });
    expect(render(`<div><p>${words}</p><p>Next</p></div>`).html).toBe(`<div>${expected}</div>`);
  });

  test('is a block of code when it is a whole script', () => {
    expect(render('<script>\nsteal(a * b * c)\n</script>\n\nAfter').html).toBe(
      '<pre><code>&lt;script&gt;\nsteal(a * b * c)\n&lt;/script&gt;</code></pre>\n<p>After</p>',
    );
  });
});

test.each([
  [
    'markdown',
    'Use <code><title></code> or <kbd>role/<name></kbd>.',
    '<code>&lt;title&gt;</code> or <kbd>role/&lt;name&gt;</kbd>',
  ],
  ['markdown', '<script> runs code.\n\n```\n<script>x</script>\n```', '<p>&lt;script&gt; runs code.</p>'],
  ['markdown', '<!-- opens it.\n\n`-->` closes it.', '<p>&lt;!-- opens it.</p>'],
  ['markdown', '<style> blocks are abused.\n\nUp to `</style>`.', '<p>&lt;style&gt; blocks are abused.</p>'],
  [
    'markdown',
    '<meta http-equiv="refresh"> redirects **them**.',
    '&lt;meta http-equiv="refresh"&gt; redirects <strong>',
  ],
  ['markdown', 'if a<b and c>d then <b>bold</b>', 'a&lt;b and c&gt;d then <b>bold</b>'],
  ['markdown', 'Mark[^1]\n\n[^1]: Note\n## Heading', '</h2>\n<p>Last</p>'],
  [
    'html',
    '<p>The <title> tag.</p><pre><?xml v?><!DOCTYPE a><title>x</title></pre>',
    '&lt;title&gt; tag.</p><pre>&lt;?xml v?&gt;&lt;!DOCTYPE a&gt;&lt;title&gt;x&lt;/title&gt;',
  ],
  ['html', '<p>a <!-- b</p><p>c</p><!-- real -->', '<p>a &lt;!-- b</p><p>c</p>'],
  ['html', '<p>role/<account:id> from <source></p>', 'role/&lt;account:id&gt; from &lt;source&gt;'],
] as const)('nothing pairs with a closing mark that is not its own: %s %j', (format, text, shown) => {
  const { html, notes } = render(`${text}\n\n<p>Last</p>`, format);
  expect([html.includes(shown) ? shown : html, html.includes('<p>Last</p>'), notes]).toEqual([shown, true, []]);
});

test('names what the rules of Markdown drop: a cell too many, and a link that is never used', () => {
  const text =
    '| a | b |\n|---|---|\n| 1 \\| 2 | 3 |\n| `a|b` | c |\n\n[Used]\n\n[used]: /events\n[1]: https://a.example\n[//]: # (aside)';
  expect(render(text).notes).toEqual([
    expect.stringMatching(/^4: .*"c" is left out/),
    expect.stringMatching(/^9: "\[1\]: .* never uses/),
  ]);
});

test('formatting in HTML stays formatting in Markdown', () => {
  const text =
    'Press <kbd>A</kbd><br>H<sub>2</sub>O<!-- why -->\n\n<details>\n<summary>More</summary>\n\n*Inside*\n\n</details>';
  expect(render(text)).toMatchObject({
    html: '<p>Press <kbd>A</kbd><br>H<sub>2</sub>O</p>\n<details>\n<summary>More</summary><p><em>Inside</em></p>\n</details>',
    notes: [],
  });
});

test.each([
  ['<script src="https://a.example/w.js"></script>', 'The <script> with "https://a.example/w.js" is left out'],
  ['<style>p { margin: 0 }</style>', 'The <style> with "p { margin: 0 }" is left out'],
  ['<svg><text>Chart</text></svg>', 'The <svg> with "Chart" is left out'],
  ['<form><input name="q"></form>', 'The <input> is left out'],
  ['<p onclick="x()">Hi</p>', 'loses its onclick'],
  ['<p><call-out>Hi</call-out></p>', 'is no HTML tag'],
  ['<video src="talk.mp4"></video>', 'The <video> of "talk.mp4" is left out'],
  ['<img alt="Lost">', 'A picture names no file'],
  ['<img src="https://cdn.example/a.png">', 'stays on cdn.example'],
  ['<a href="javascript:x()">Go</a>', '"Go" is shown without its link'],
  ['<a href="ftp://a.example">Go</a>', '"Go" is shown without its link'],
])('says what becomes of %s, with its line', (html, note) => {
  const { notes } = render(`<p>One</p>\n\n<p>Two</p>\n${html}\n<p>Three</p>`, 'html');
  expect(notes).toEqual([expect.stringMatching(/^4: /)]);
  expect(notes[0]).toContain(note);
});

describe('links', () => {
  test.each([
    ['www.example.com', 'https://www.example.com'],
    ['example.co.id/daftar?a=1', 'https://example.co.id/daftar?a=1'],
    ['example.com/slides.pdf', 'https://example.com/slides.pdf'],
    ['//example.com', 'https://example.com'],
    ['info@example.com', 'mailto:info@example.com'],
    ['+62-21-555-0100', 'tel:+62215550100'],
    ['https://example.com/a.pdf', 'https://example.com/a.pdf'],
  ])('completes %s', (written, href) => {
    expect(render(`[x](${written})`)).toMatchObject({
      html: `<p><a href="${href}">x</a></p>`,
      notes: [],
      sitePaths: [],
    });
  });

  test.each([
    ['Venue', '#venue', 'venue'],
    ['Venue & travel', '#venue--travel', 'venue-travel'],
    ['Venue & travel', '<#Venue travel>', 'venue-travel'],
    ['1. `iam:PassRole`', '#1-iampassrole', '1-iampassrole'],
    ['会场', '#会场', '会场'],
    ['Main', '#main', 'main-1'],
  ])('leads to the heading %s from %s', (heading, href, id) => {
    const { html, notes } = render(`[x](${href})\n\n## ${heading}`);
    expect([/href="#(.*?)"/.exec(html)?.[1], /<h2 id="(.*?)"/.exec(html)?.[1], notes]).toEqual([id, id, []]);
  });

  test('gives each heading an id of its own, and keeps the targets that the writer named', () => {
    const html =
      '<h1>Day</h1><h2>Day</h2><h2 id="day-1">Other</h2><a name="_Toc1"></a><p id="unused"><a href="#_Toc1">Up</a></p>';
    expect(render(html, 'html').html).toBe(
      '<h2 id="day">Day</h2><h2 id="day-2">Day</h2><h2 id="day-1">Other</h2><a id="toc1"></a><p><a href="#toc1">Up</a></p>',
    );
  });

  test('names each dead one on its own line', () => {
    const text =
      'Intro\n\n- [a](#nowhere)\n- [b](#nowhere)\n- [c](gone.pdf)\n- [d]()\n- [e](deck.pptx)\n\n[f][site]\n\n[site]: https://site.example/news/x';
    const { notes, sitePaths } = render(text);
    expect(notes.map((note) => note.slice(0, 30)).toSorted()).toEqual([
      '3: The link to "#nowhere" lead',
      '4: The link to "#nowhere" lead',
      '5: The link to "gone.pdf" lead',
      '6: "d" is shown without its li',
    ]);
    expect(sitePaths).toEqual([
      ['deck.pptx', 7],
      ['/news/x', 9],
    ]);
  });
});

test('numbers footnotes in the order of their marks, and names those that lack a half', () => {
  const { html, notes } = render(
    'One[^b], two[^1], again[^b], lost[^7], [^a-z].\n[^1]: First\n    goes on.\n[^b]: *Second*\n\n[^c]: Unused',
  );
  expect(html).toBe(
    '<p>One<sup><a href="#note-1" id="note-ref-1">1</a></sup>, two<sup><a href="#note-2" id="note-ref-2">2</a></sup>, ' +
      'again<sup><a href="#note-1">1</a></sup>, lost[^7], [^a-z].</p>\n<ol class="footnotes">\n' +
      '<li id="note-1"><p><em>Second</em> <a href="#note-ref-1" aria-label="Back to the text">↩︎</a></p></li>\n' +
      '<li id="note-2"><p>First\ngoes on. <a href="#note-ref-2" aria-label="Back to the text">↩︎</a></p></li>\n</ol>',
  );
  expect(notes).toEqual([
    expect.stringMatching(/^6: .*Unused.* left out/),
    expect.stringMatching(/^1: The footnote \[\^7\] has no text/),
  ]);
});

test('shows a list of tasks with its ticks', () => {
  expect(render('- [x] Laptop\n- [ ] Badge').html).toBe(
    '<ul>\n<li class="task">☑ Laptop</li>\n<li class="task">☐ Badge</li>\n</ul>',
  );
});

describe('pictures', () => {
  const files = { 'a%20b.JPG': { id: ID, width: 1200, height: 600 }, 'i.png': { id: ID, width: 24, height: 24 } };

  test('may have spaces and a title', () => {
    expect(render('![a](a b.JPG "t")', 'markdown', files).html).toMatch(
      /^<p><img src="\/media\/a+\/960.webp".* height="600".* alt="a" title="t"><\/p>$/,
    );
  });

  test('stay in line when they are small and among words', () => {
    const inLine = (text) => render(text, 'markdown', files).html.includes('class="in-line"');
    expect(['Press [![](i.png)](/events) now', '![](i.png)', '![](a%20b.JPG)\nCaption'].map(inLine)).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('lines', () => {
  test.each([
    '09.00 Registrasi\n09.30 Keynote',
    'Agenda:\n**09:00** Registrasi dan sarapan pagi bersama para pembicara dan mitra kami di lobi\n**09:30** Keynote',
    'Menara Contoh\nJl. Sudirman 1\ninfo@example.com',
    'Venue: Menara Contoh, Lt. 5, Jl. Jenderal Sudirman Kav. 1, Jakarta Selatan\nDress code: batik',
    '- 09.00 Registrasi\n  09.30 Keynote',
    '> Satu  \n> Dua<br>\n> Tiga',
  ])('stay lines: %j', (text) => {
    expect(render(text).html.match(/<br>/g)).toHaveLength(text.split('\n').length - 1);
  });

  test.each([
    'Two lines\nof text.',
    'The workshop is for engineers who run workloads in the cloud regions of\nJakarta and Singapore, and it starts when the doors of the hall open at\n09.00 sharp.',
    'We thank\nAmazon Web Services and\nGoogle for help.',
    'It is wrapped narrowly for\nJakarta, and then it\ngoes on.',
  ])('flow as prose: %j', (text) => {
    expect(render(text).html).toBe(`<p>${text}</p>`);
  });
});

test.each([
  [
    '<iframe src="https://www.youtube.com/embed/abc?start=30" title="YouTube video player"></iframe>',
    'https://www.youtube.com/watch?v=abc&amp;t=30',
    'Watch on YouTube',
  ],
  ['<iframe src="//player.vimeo.com/video/7?h=ab" title="Keynote" />', 'https://vimeo.com/7/ab', 'Keynote'],
  [
    '<iframe src="https://www.google.com/maps/embed?pb=!1m18!2d106.8!3d-6.2!1s0x2e%3A0x3d!2sMenara%20Contoh!5e0"></iframe>',
    'https://www.google.com/maps/search/?api=1&amp;query=Menara%20Contoh',
    'Open the map: Menara Contoh',
  ],
  [
    '<video controls><source src="https://cdn.example/a.mp4">No video</video>',
    'https://cdn.example/a.mp4',
    'Watch the video',
  ],
])('makes a link card of %s', (embed, href, label) => {
  for (const format of ['markdown', 'html'] as const) {
    const { html, notes } = render(`<p>Before</p>\n\n${embed}\n\n<p>After</p>`, format);
    expect(html).toContain(`<a href="${href}" class="link-card"><strong>${label}</strong>`);
    expect([html.endsWith('<p>After</p>'), notes]).toEqual([
      true,
      [expect.stringMatching(/^3: .* is shown as a link/)],
    ]);
  }
});

test.each([
  ['markdown', `Intro\n\n${'|a'.repeat(300)}|\n${'|-'.repeat(300)}|\n${'|x\n'.repeat(3000)}`, /^3: .*200,000 parts/],
  ['html', `<p>Intro</p>\n${'<div>'.repeat(100_000)}`, /^2: .*100 deep/],
  ['markdown', `Intro\n\n${'<div>'.repeat(100_000)}`, /^3: .*100 deep/],
  ['markdown', `${'>'.repeat(5000)} x`, /100 deep/],
  ['markdown', `${'- '.repeat(5000)}x`, /100 deep/],
  ['html', '<br>'.repeat(200_001), /200,000 parts/],
  ['markdown', `${'[a]\n\n'.repeat(5000)}[a]: https://a.example/${'x'.repeat(1000)}`, /4,000,000 characters/],
] as const)('refuses a text past a limit (%#)', (format, text, problem) => {
  expect(render(text, format)).toMatchObject({ html: '', problems: [expect.stringMatching(problem)] });
});
