import { expect, onTestFinished, test } from 'vitest';
import { startStack } from '#tests/harness/stack.ts';
import { registerAndConfirm } from './main-journey.ts';

test('this release keeps serving, restarts and migrates nothing on a database that a later one has migrated', async () => {
  const stack = await startStack({ mode: 'real' });
  onTestFinished(stack.stop);
  const { slug } = await stack.publishEvent();
  const journey = () => registerAndConfirm(stack.url, slug, stack.mailbox);
  await journey();

  await stack.query(`
    alter table events add column later text;
    alter table registrations add column later text not null default '';
    insert into migrations (name) values ('999-later')`);
  expect(await journey()).toContain('Registration Confirmed!');

  expect(await stack.cli(['migrate'])).toMatchObject({ code: 0, stdout: 'The database is up to date.\n' });
  await Promise.all([stack.core, stack.worker].map((role) => role.restart({ MIGRATE_ON_START: 'off' })));
  expect(await journey()).toContain('Registration Confirmed!');
});
