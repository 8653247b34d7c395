import path from 'node:path';
import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ensureBuilt } from '#infra/scripts/ensure-built.ts';
import { openEmbedded } from '#server/core/db/embedded.ts';
import { copyPreparedData } from '#tests/harness/embedded-data.ts';
import { callApi } from '#tests/harness/http.ts';
import { canMountSmallDisk, mountSmallDisk, type SmallDisk } from '#tests/harness/small-disk.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { expectRefusal } from '#tests/staff/steps.ts';
import { registered } from './registrants.ts';

const IS_FULL = /The disk that holds DATA_DIR .* is full/;

describe.runIf(await canMountSmallDisk())('the embedded database on a small disk', () => {
  let disk: SmallDisk;
  let stack: Stack;

  beforeAll(async () => {
    disk = await mountSmallDisk();
    const DATA_DIR = path.join(disk.directory, 'data');
    await ensureBuilt();
    await copyPreparedData(DATA_DIR, 'off');
    stack = await startStack({ mode: 'embedded', env: { DATA_DIR } });
  });
  afterEach(() => disk.makeRoom());
  afterAll(async () => {
    await stack?.stop();
    await disk?.stop();
  });

  const readiness = () => callApi(`${stack.web.opsUrl}/readyz`);

  test('on a full disk the site is not ready and says why, and with room it goes on and has lost nothing', async () => {
    const event = await stack.publishEvent();
    const accepted = [(await registered(stack, event.id)).email];
    disk.fill();

    expect(await readiness()).toMatchObject({
      status: 503,
      body: { status: false, cause: expect.stringMatching(IS_FULL) },
    });
    await expect.poll(() => stack.output()).toMatch(IS_FULL);
    const answers = [];
    for (let count = 0; count < 100; count += 1) answers.push(await stack.register(event.id));
    expect(new Set(answers.map(({ status }) => status).filter((status) => status !== 200))).toEqual(new Set([503]));
    accepted.push(...answers.filter(({ status }) => status === 200).map(({ email }) => email));

    disk.makeRoom();
    await expect.poll(async () => (await readiness()).status).toBe(200);
    accepted.push((await registered(stack, event.id)).email);
    const { stdout } = await stack.cli(['export', 'registrations', '--event', event.slug, '--json']);
    expect(JSON.parse(stdout)).toMatchObject(accepted.map((email) => ({ email })));
  });

  test('a start on a full disk says so, and so does a command that cannot open the database', async () => {
    await stack.web.kill();
    disk.fill();
    await expectRefusal(stack.cli(['serve'], { env: { PORT: '0', OPS_PORT: '0' } }), IS_FULL);
    await expectRefusal(
      stack.cli(['events', 'list'], { env: { DATA_DIR: path.join(disk.directory, 'new') } }),
      IS_FULL,
    );
    disk.makeRoom();
    await stack.web.start();
    expect((await readiness()).status).toBe(200);
  });

  test('a database that stopped dead for want of room for its log opens again by itself, with every commit', async () => {
    const dataDir = path.join(disk.directory, 'crashing');
    await copyPreparedData(dataDir, 'off');
    const { db, close } = await openEmbedded(dataDir);
    onTestFinished(close);
    const mark = (name: string) =>
      db
        .insertInto('markers')
        .values({ name: `test ${name}` })
        .execute();
    await mark('before');
    disk.fill();

    const outgrowLog = db.transaction().execute(async (tx) => {
      await tx.insertInto('markers').values({ name: 'test undone' }).execute();
      await sql`select pg_logical_emit_message(true, '', repeat('x', 1000000)) from generate_series(1, 100)`.execute(
        tx,
      );
    });
    await expect(outgrowLog).rejects.toMatchObject({ severity: 'PANIC' });
    await expect(mark('meanwhile')).rejects.toThrow(IS_FULL);

    disk.makeRoom();
    await mark('after');
    const kept = await db
      .selectFrom('markers')
      .select('name')
      .where('name', 'like', 'test %')
      .orderBy('name')
      .execute();
    expect(kept).toEqual([{ name: 'test after' }, { name: 'test before' }]);
  });
});
