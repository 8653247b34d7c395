import { randomBytes } from 'node:crypto';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { javascriptBudget } from './javascript-budget.ts';

/** Gzips to about this many bytes. */
const weight = (bytes: number) => `console.log('${randomBytes(bytes).toString('base64')}');`;
const VITALS = 'node_modules/web-vitals/index';

function buildSite({ entry = 4000, vitals = 2000, island = 10_000 }) {
  const modules = {
    '+client.ts': `${weight(entry)} import('${VITALS}'); import('island');`,
    [VITALS]: weight(vitals),
    island: weight(island),
  };
  return build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      { name: 'modules', enforce: 'pre', resolveId: (id) => (id in modules ? id : null), load: (id) => modules[id] },
      javascriptBudget({
        'before the load event': 7000,
        'on a page with no form': 10_000,
        'with every form in use': 25_000,
      }),
    ],
    build: { write: false, modulePreload: false, rolldownOptions: { input: '+client.ts' } },
  });
}

test('passes a site within its budgets', async () => {
  await expect(buildSite({})).resolves.toBeDefined();
});

test.each([
  [{ entry: 7000, vitals: 100 }, 'before the load event'],
  [{ vitals: 6000 }, 'on a page with no form'],
  [{ island: 20_000 }, 'with every form in use'],
])('fails the build with %o, naming the budget', async (weights, measure) => {
  await expect(buildSite(weights)).rejects.toThrow(
    new RegExp(`for JavaScript:\\s+[\\d.]+ kB of [\\d.]+ kB ${measure}`),
  );
});
