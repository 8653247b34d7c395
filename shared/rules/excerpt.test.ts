import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { excerpt, plainText } from './excerpt.ts';

const characters = (text) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const SAMPLES = ['a', 'Z', ' ', '&', '<', '>', '陈', 'e\u0301', '🇮🇩', '👩‍👩‍👧', '👍🏽', ','];
const writing = fc.array(fc.constantFrom(...SAMPLES), { maxLength: 80, size: 'max' }).map((parts) => parts.join(''));

describe('plainText', () => {
  test.each([
    ['keeps blocks apart', '<h2>Agenda</h2><ul><li>One</li><li>Two<br>Three</li></ul>', 'Agenda One Two Three'],
    ['splits no word at an inline tag', 'Side<strong>Scan</strong>ning, <a href="/x">here</a>.', 'SideScanning, here.'],
    ['decodes entities', 'R&amp;D&nbsp;&ndash; it&#39;s &#x1F512; &eacute;', "R&D – it's 🔒 é"],
    ['decodes only once', '&amp;lt;b&amp;gt; &lt;i&gt;', '&lt;b&gt; <i>'],
    ['drops what a browser does not show', '<style>p{}</style>A<!-- note --><script>x<y</script>', 'A'],
    ['reads past a bracket in an attribute', '<img alt="a > b" src=x>Caption', 'Caption'],
    ['keeps a comparison', '<p>1 < 2 and 3 > 2</p>', '1 < 2 and 3 > 2'],
  ])('%s', (_behaviour, html, text) => {
    expect(plainText(html)).toBe(text);
  });

  test('gives back any text that was escaped and wrapped', () => {
    fc.assert(
      fc.property(writing, (text) => {
        expect(plainText(`<p><em>${escape(text)}</em></p>`)).toBe(text.replace(/ +/g, ' ').trim());
      }),
      { seed: 1 },
    );
  });
});

describe('excerpt', () => {
  test.each([
    '<h2 id="a">Agenda <em>today</em></h2>',
    '<table><caption>Who</caption><tr><td><table><tr><td>A</td></tr></table><p>B</p></td></tr></table>',
    '<pre tabindex="0"><code>rm -r</code></pre>',
    '<figure><img src="/a.png" alt="A" /><figcaption>A path</figcaption></figure>',
    '<sup><a href="#note-1" id="note-ref-1">1</a></sup>',
    '<ol class="footnotes"><li><ol><li>A</li></ol>B</li></ol>',
    '<a href="https://a.example" class="link-card"><strong>Talk</strong> <span>a.example</span></a>',
  ])('leaves out %s', (other) => {
    expect(excerpt(`${other}<p>One.</p>${other}<p>Two.</p>`, 50)).toBe('One. Two.');
  });

  test('keeps links, powers, code and lists within the prose', () => {
    const html = '<p>10 m<sup>2</sup>, <a href="#b">see</a> <code>ls</code></p><ol><li>One</li></ol>';
    expect(excerpt(html, 50)).toBe('10 m2, see ls One');
  });

  test('gives the headings and cells, kept apart, of a text that has nothing else', () => {
    expect(excerpt('<h2>Agenda</h2><table><tr><td>09.00</td><td>Keynote</td></tr></table>', 50)).toBe(
      'Agenda · 09.00 · Keynote',
    );
  });

  test('looks only so far for prose, and takes no cut tag for text', () => {
    expect(excerpt(`<h2>Chart</h2><img src="data:${'A'.repeat(200_000)}" /><p>Far</p>`, 50)).toBe('Chart');
  });

  test('leaves text of exactly the limit whole, counting an emoji as one character', () => {
    expect(excerpt('👩‍👩‍👧'.repeat(5), 5)).toBe('👩‍👩‍👧'.repeat(5));
  });

  test('counts a Latin letter and the accent after it as one character, at the limit too', () => {
    expect(excerpt('cafe\u0301', 4)).toBe('cafe\u0301');
  });

  test('ends on a whole word', () => {
    expect(excerpt('<p>Attack paths, explained plainly</p>', 16)).toBe('Attack paths…');
  });

  test('cuts inside a run that has no spaces', () => {
    expect(excerpt(`A ${'陈'.repeat(50)}`, 10)).toBe(`A ${'陈'.repeat(7)}…`);
  });

  test('is within the limit, and made of whole characters from the start of the text', () => {
    fc.assert(
      fc.property(writing, fc.integer({ min: 2, max: 60 }), (text, limit) => {
        const whole = characters(plainText(escape(text)));
        const shown = characters(excerpt(escape(text), limit));
        expect(shown.length).toBeLessThanOrEqual(limit);
        expect(shown).toEqual(whole.length <= limit ? whole : [...whole.slice(0, shown.length - 1), '…']);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
