import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPageNumber } from '#shared/routes.ts';
import { newsListPath, pageSlots } from './news-paths.ts';

const seeded = { seed: 20_270_101 };

test.each([undefined, '', '0', '-2', '1.5', '1e3', 'abc', 'NaN', '9'.repeat(30)])(
  'takes page %j for the first',
  (given) => {
    expect(readPageNumber(given)).toBe(1);
  },
);

test('reads back the page and category of every link it writes', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9999 }), fc.string({ unit: 'grapheme', minLength: 1 }), (page, category) => {
      const query = new URL(newsListPath({ page, category }), 'http://localhost').searchParams;
      expect([readPageNumber(query.get('page') ?? undefined), query.get('category')]).toEqual([page, category]);
    }),
    seeded,
  );
});

test('gives the unfiltered first page one address', () => {
  expect(newsListPath({ page: 1 })).toBe('/news');
});

test('links the first, last and neighbouring pages in seven slots, and marks every gap', () => {
  const position = fc
    .integer({ min: 1, max: 40 })
    .chain((total) => fc.tuple(fc.integer({ min: 1, max: total }), fc.constant(total)));
  fc.assert(
    fc.property(position, ([page, total]) => {
      const slots = pageSlots(page, total);
      expect(slots).toHaveLength(Math.min(7, total));
      expect(slots).toEqual(expect.arrayContaining([1, Math.max(1, page - 1), page, Math.min(total, page + 1), total]));
      const numbers = slots.filter((slot) => slot !== 'gap');
      expect(slots).toEqual(
        numbers.flatMap((number, index) => (number - (numbers[index - 1] ?? 0) === 1 ? [number] : ['gap', number])),
      );
    }),
    seeded,
  );
});
