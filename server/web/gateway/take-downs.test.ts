import { expect, test } from 'vitest';
import { MAX_MISSING } from './shared-take-downs.ts';
import { createTakeDowns } from './take-downs.ts';

const PAGE = '/api/blog/notice';
const listAt = (asOf: number, articles: string[]) => ({
  status: true as const,
  etag: String(asOf),
  asOf,
  events: [],
  articles,
  files: [],
});

function afterMissingAt(asOf: number) {
  const takeDowns = createTakeDowns(undefined, Date.now);
  takeDowns.noteCopy('/api/blog?page=1', { answer: { data: [{ slug: 'notice' }] }, asOf: 1 });
  takeDowns.noteCopy(PAGE, { answer: null, asOf });
  return takeDowns;
}

test('core’s list overrules older copies only, and not an event of the same slug', () => {
  const takeDowns = createTakeDowns(undefined, Date.now);
  takeDowns.noteList(listAt(10, ['notice']));
  expect([9, 11].map((asOf) => takeDowns.isDown(PAGE, asOf))).toEqual([true, false]);
  expect(takeDowns.isDown('/api/events/notice', 9)).toBe(false);
});

test('a 404 overrules older copies, until a later list leaves the page out', () => {
  const takeDowns = afterMissingAt(10);
  takeDowns.noteList(listAt(5, []));
  expect([9, 11].map((asOf) => takeDowns.isDown(PAGE, asOf))).toEqual([true, false]);
  takeDowns.noteList(listAt(20, []));
  expect(takeDowns.isDown(PAGE, 9)).toBe(false);
});

test('made-up addresses do not crowd out a real 404', () => {
  const takeDowns = afterMissingAt(10);
  for (let made = 0; made <= MAX_MISSING; made++) takeDowns.noteCopy(`/api/blog/${made}`, { answer: null, asOf: 11 });
  expect(takeDowns.isDown(PAGE, 9)).toBe(true);
});
