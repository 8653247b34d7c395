import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Catalogue } from './catalogue.ts';

const slugs = fc.constantFrom('a', 'b', 'c');
const entries = fc
  .array(fc.tuple(fc.nat(10), slugs), { maxLength: 30, size: 'max' })
  .map((rows) => rows.map(([time, slug], id) => ({ id, time, category: slug.toUpperCase(), category_slug: slug })));
const selections = fc.record({
  page: fc.integer({ min: 1, max: 6 }),
  limit: fc.integer({ min: 1, max: 4 }),
  categorySlug: fc.option(slugs, { nil: undefined, freq: 2 }),
  exceptId: fc.option(fc.nat(30), { nil: undefined }),
});

test('gives the page that filtering and sorting everything would give', () => {
  fc.assert(
    fc.property(entries, selections, fc.nat(11), (all, selection, now) => {
      const { page, limit, categorySlug, exceptId } = selection;
      const ids = all
        .filter((entry) => entry.time <= now && entry.id !== exceptId)
        .filter((entry) => categorySlug === undefined || entry.category_slug === categorySlug)
        .toSorted((a, b) => b.time - a.time || b.id - a.id)
        .map((entry) => entry.id);
      expect(new Catalogue(all).select(selection, now)).toEqual({
        ids: ids.slice((page - 1) * limit, page * limit),
        totalPages: Math.ceil(ids.length / limit) || 1,
      });
    }),
    { seed: 7, numRuns: 2000 },
  );
});

test('lists a category once its first article is due', () => {
  const catalogue = new Catalogue([
    { id: 1, time: 10, category: 'Posture', category_slug: 'posture' },
    { id: 2, time: 20, category: 'Identity', category_slug: 'identity' },
  ]);
  expect(catalogue.categories(19)).toEqual([{ title: 'Posture', slug: 'posture' }]);
  expect(catalogue.categories(20).map((category) => category.slug)).toEqual(['identity', 'posture']);
});
