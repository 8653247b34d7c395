import { build } from 'vite';
import { expect, test } from 'vitest';
import { projectPath } from '#infra/scripts/project.ts';
import { serverOnlyWords } from './server-only-words.ts';

const buildScript = (entry: string) =>
  build({
    configFile: false,
    logLevel: 'silent',
    plugins: [serverOnlyWords()],
    build: { write: false, lib: { entry: projectPath(entry), formats: ['es'] } },
  });

test.each([
  ['shared/catalogues.ts', 'shared/messages.ts'],
  ['client/content/en/news.ts', 'client/content/en/news.ts'],
])('fails a script built from %s, and names %s', async (entry, named) => {
  await expect(buildScript(entry)).rejects.toThrow(new RegExp(`a script holds:[^]*${named}`));
});

test('passes a script that holds no catalogue', async () => {
  await expect(buildScript('shared/rules/fill.ts')).resolves.toBeDefined();
});
