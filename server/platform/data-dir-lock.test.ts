import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { tryLockDataDir } from './data-dir-lock.ts';

const scratch = mkdtempSync(path.join(tmpdir(), 'lock-'));
afterAll(() => rmSync(scratch, { recursive: true }));

test.each(['short', `a folder with a ${'very '.repeat(30)}long name`])(
  'has one holder at a time in %s',
  async (name) => {
    const folder = path.join(scratch, name);
    const { lock } = await tryLockDataDir(folder, 'serve');
    const core = { url: 'http://127.0.0.1:1', token: 'token' };
    lock.announceCore(core);
    expect(await tryLockDataDir(folder, 'command')).toEqual({ holder: { purpose: 'serve', pid: process.pid, core } });
    await lock.release();

    for (let round = 0; round < 20; round += 1) {
      const results = await Promise.all([1, 2, 3].map(() => tryLockDataDir(folder, 'command')));
      const locks = results.flatMap((result) => result.lock ?? []);
      expect(locks.length).toBeLessThanOrEqual(1);
      await locks[0]?.release();
    }
    const afterwards = await tryLockDataDir(folder, 'serve');
    expect(afterwards).toHaveProperty('lock');
    await afterwards.lock.release();
  },
);
