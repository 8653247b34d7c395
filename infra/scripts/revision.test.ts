import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { outputOf, temporaryDirectory } from '#tests/harness/processes.ts';
import { revisionOf } from './revision.ts';

test('names a build by what is given, or else by its own commit, or else by its sources', async () => {
  const cwd = temporaryDirectory();
  const revision = (root = cwd, given = '') => revisionOf(root, given, () => 'abc');
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...args) => outputOf('git', [...identity, ...args], { cwd });
  await git('init');
  expect(revision()).toBe('src-abc');

  writeFileSync(`${cwd}/file`, 'one');
  await git('add', 'file');
  await git('commit', '--no-verify', '--message=One');
  const commit = (await git('rev-parse', 'HEAD')).slice(0, 12);
  expect(revision()).toBe(commit);
  expect(revision(cwd, 'v2\n')).toBe('v2');

  mkdirSync(`${cwd}/unpacked`);
  expect(revision(`${cwd}/unpacked`)).toBe('src-abc');
  writeFileSync(`${cwd}/file`, 'two');
  expect(revision()).toBe(`${commit}-dirty`);
});
