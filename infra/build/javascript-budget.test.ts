import { randomBytes } from 'node:crypto';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { javascriptBudget } from './javascript-budget.ts';

/** Gzips to about this many bytes. */
const weight = (bytes: number) => `console.log('${randomBytes(bytes).toString('base64')}');`;

function buildSite(modules: Record<string, string>) {
  return build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      { name: 'modules', enforce: 'pre', resolveId: (id) => (id in modules ? id : null), load: (id) => modules[id] },
      javascriptBudget(10_000),
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: {
          'entries/entry-client-routing': 'router',
          'entries/client/pages/home': 'home',
          'entries/client/pages/news': 'news',
        },
      },
    },
  });
}

test('fails the build for the page that the router and its imports take over the budget', async () => {
  const built = buildSite({
    router: weight(4000),
    shared: weight(4000),
    home: `import 'shared';${weight(4000)}`,
    news: `import 'shared';`,
  });
  await expect(built).rejects.toThrow(
    /Over the budget of 10.0 kB of JavaScript:\s+12\.\d kB {2}home(?![^]*kB {2}news)/,
  );
});

test('does not count what a page loads later', async () => {
  await expect(
    buildSite({ router: weight(4000), home: `import('dialog');`, news: '', dialog: weight(20_000) }),
  ).resolves.toBeDefined();
});
