import { expect, test, vi } from 'vitest';
import { PROSE_LIMITS } from '#shared/rules/prose-html.ts';
import { createAnswerBudget } from './answer-budget.ts';
import { CoreUnavailable } from './core-call.ts';
import { createSafeReader } from './safe-answers.ts';
import { safeText, START_LENGTH } from './safe-text.ts';

const PARAGRAPH = '<p>How an attack path forms, and where to cut it.</p>';
const paragraphs = (length: number) => PARAGRAPH.repeat(Math.floor(length / PARAGRAPH.length));
const nested = (depth: number, text = 'Deep') => '<div>'.repeat(depth) + text + '</div>'.repeat(depth);
const answer = (data: unknown) => Buffer.from(JSON.stringify({ data }));

const warn = vi.fn<(...given: unknown[]) => void>();
const readSafely = createSafeReader({ warn });
const read = (data: unknown) => readSafely(answer(data), { name: 'news', holdsSeats: false, read: (all) => all.data });

test.each([
  ['depth', nested(PROSE_LIMITS.depth), nested(PROSE_LIMITS.depth + 1)],
  ['elements', '<br />'.repeat(PROSE_LIMITS.elements), '<br />'.repeat(PROSE_LIMITS.elements + 1)],
  ['size', 'a '.repeat(PROSE_LIMITS.size / 2), `${'a '.repeat(PROSE_LIMITS.size / 2)}a`],
])('a text is whole up to the limit on %s, and no further', (limit, at, past) => {
  expect(safeText(at).html === at).toBe(true);
  const cut = safeText(past);
  expect(cut.past).toBe(limit);
  expect(cut.html.length).toBeLessThan(START_LENGTH + 100);
  expect(safeText(cut.html).past).toBeUndefined();
});

test('the start of a text keeps its form, closes its tags and shows that there is more', () => {
  const { html } = safeText(`<h2>Ports</h2><table>${'<tr><td>443</td></tr>'.repeat(200_000)}</table>`);
  expect(html).toMatch(/^<h2>Ports<\/h2><table tabindex="0"><tr><td>443<.*<\/table><p>…<\/p>$/);
});

test('the words of a text are found behind any amount of nesting, and stay text', () => {
  expect(safeText(nested(50_000, '1 &lt;b&gt; 2<script>x()</script>')).html).toBe('<p>1 &lt;b&gt; 2</p>');
});

test.each([
  ['width="24" height="24"', true],
  ['height="20"', true],
  ['width="900" height="40"', false],
  ['width="160" height="120"', false],
  ['', false],
])('a picture with %j stands in line: %s', (size, isInLine) => {
  expect(safeText(`<p>Press <img src="/a.png" ${size}></p>`).html.includes('class="in-line"')).toBe(isInLine);
});

test.each([100, 40_000, 100_000, 400_000])('sanitises each text of %i characters in a list', async (length) => {
  const [clean, given] = [paragraphs(length), `${paragraphs(length)}<script>x()</script>`];
  expect(await read([{ content: given }, null, { description: given }])).toEqual([
    { content: clean },
    null,
    { description: clean },
  ]);
});

test('a large answer is read once for as long as it stays the same', async () => {
  const content = paragraphs(300_000);
  const first = await read({ content });
  expect(await read({ content })).toBe(first);
  expect(await read({ content, title: 'New' })).toHaveProperty('title', 'New');
});

test('in a list that is too long as a whole, only the longest texts are cut', async () => {
  const texts = [paragraphs(PROSE_LIMITS.size - 100), paragraphs(100_000), PARAGRAPH];
  const [longest, ...others] = await read(texts.map((content) => ({ content })));
  expect(longest.content.length).toBeLessThan(START_LENGTH + 100);
  expect(others.map(({ content }) => content)).toEqual(texts.slice(1));
});

test('says once which text is past which limit', async () => {
  warn.mockClear();
  for (const title of ['One', 'Two']) await read({ slug: 'deep', title, content: nested(200) });
  expect(warn.mock.calls).toEqual([[{ slug: 'deep', limit: 'depth', most: 100 }, expect.any(String)]]);
});

test('refuses a large answer that is not JSON', async () => {
  const reading = readSafely(Buffer.from(paragraphs(300_000)), { name: 'news', holdsSeats: false, read: () => 1 });
  await expect(reading).rejects.toThrow('JSON');
});

test('only a few huge answers are fetched at once, and ordinary ones are never refused', async () => {
  const withinBudget = createAnswerBudget();
  const fetchAll = (name: string, bytes: number) =>
    Array.from({ length: 10 }, () =>
      withinBudget(name, async (received) => {
        await Promise.resolve();
        received(bytes);
        await Promise.resolve();
      }).then(
        () => 'fetched',
        (error) => (error instanceof CoreUnavailable ? 'refused' : error),
      ),
    );
  for (const round of ['size unknown', 'size known']) {
    const results = await Promise.all([...fetchAll('news', 30_000_000), ...fetchAll('events', 50_000)]);
    const counts = ['fetched', 'refused'].map((kind) => results.filter((result) => result === kind).length);
    expect(counts, round).toEqual([13, 7]);
  }
});
