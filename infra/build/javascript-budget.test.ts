import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { javascriptBudget } from './javascript-budget.ts';
import { pageIslands } from './page-islands.ts';

/** Gzips to about this many bytes. */
const weight = (bytes: number) => `console.log('${randomBytes(bytes).toString('base64')}');`;
const VITALS = 'node_modules/web-vitals/index';

function buildSite({ entry = 4000, vitals = 2000, island = 10_000, pages = [['island'], ['other']] }) {
  const modules = {
    '+client.ts': `${weight(entry)} import('${VITALS}'); import('islands/hydrate.tsx'); import('island'); import('other');`,
    [VITALS]: weight(vitals),
    'islands/hydrate.tsx': weight(3000),
    island: weight(island),
    other: weight(10_000),
  };
  return build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      { name: 'modules', enforce: 'pre', resolveId: (id) => (id in modules ? id : null), load: (id) => modules[id] },
      javascriptBudget(() => Object.fromEntries(pages.entries()), {
        'before the load event': 7000,
        'on a page with no form': 10_000,
        'on the heaviest page with a form': 25_000,
      }),
    ],
    build: { write: false, modulePreload: false, rolldownOptions: { input: '+client.ts' } },
  });
}

test('passes a site whose pages are each within the budgets', async () => {
  await expect(buildSite({})).resolves.toBeDefined();
});

test.each([
  [{ entry: 7000, vitals: 100 }, 'before the load event'],
  [{ vitals: 6000 }, 'on a page with no form'],
  [{ island: 20_000 }, 'on the heaviest page with a form'],
  [{ pages: [['island', 'other']] }, 'on the heaviest page with a form'],
])('fails the build with %o, naming the budget', async (weights, measure) => {
  await expect(buildSite(weights)).rejects.toThrow(
    new RegExp(`for JavaScript:\\s+[\\d.]+ kB of [\\d.]+ kB ${measure}`),
  );
});

test('finds the islands of each page, however deep they are', () => {
  const pages = pageIslands(path.join(import.meta.dirname, '../../client'));
  const namesOn = (page: string) =>
    pages[path.normalize(page)]?.map((file) => path.basename(file, '.island.tsx')).toSorted();
  expect(namesOn('events/@slug')).toEqual(['registration-card', 'registration-dialog']);
  expect(namesOn('privacy')).toEqual([]);
});
