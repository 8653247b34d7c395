import { afterAll, beforeAll, expect, test } from 'vitest';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { callOf, registered } from './registrants.ts';

let stack: Stack;
beforeAll(async () => {
  const generated = { APP_SECRET: undefined, OPERATOR_TOKEN: undefined };
  stack = await startStack({ mode: 'embedded', env: generated });
});
afterAll(() => stack?.stop());

test('a second process on the same DATA_DIR is refused, and the first goes on', async () => {
  const second = await stack.cli(['serve'], { env: { PORT: '0', OPS_PORT: '0', CORE_PORT: '0' } });
  expect(second.code).toBe(1);
  expect(second.stderr).toContain(`is already in use by another Gardawan process (pid ${stack.web.pid})`);
  expect(second.stderr).not.toContain('    at ');
  expect((await stack.api('/api/events/active')).status).toBe(200);
});

test('the mailbox page shows mail on the ops port only', async () => {
  const { email, mail } = await registered(stack, (await stack.publishEvent()).id);
  const list = await (await fetch(`${stack.web.opsUrl}/mail`)).text();
  expect(list).toContain(email);
  const page = await fetch(stack.web.opsUrl + /href="(\/mail\/[^"]+)"/.exec(list)?.[1]);
  expect(await page.text()).toContain(mail.link('/events/confirm/'));
  expect((await fetch(`${stack.web.opsUrl}/mail/..%2Fsecrets.json`)).status).toBe(404);
  for (const path of ['/mail', '/metrics', '/healthz', '/readyz'])
    expect((await fetch(stack.url + path)).status).toBe(404);
});

test('the mailbox page shows a ticket’s picture', async () => {
  const { email, mail } = await registered(
    stack,
    (await stack.publishEvent({ event_type: 'offline', event_location: 'Hall A' })).id,
  );
  await stack.api(`/api${new URL(mail.link('/events/confirm/')).pathname}`);
  await stack.mailbox.waitFor(email, { subject: 'You are confirmed' });
  const list = await (await fetch(`${stack.web.opsUrl}/mail`)).text();
  const page = await fetch(stack.web.opsUrl + /href="(\/mail\/[^"]+)"/.exec(list)?.[1]);
  expect(page.headers.get('content-security-policy')).toContain('img-src data:');
  expect(await page.text()).toContain('<img src="data:image/png;base64,iVBOR');
});

test('after kill -9 in a rush, every acknowledged registration is there, gets its mail, and old links work', async () => {
  const event = await stack.publishEvent();
  const early = await registered(stack, event.id);
  const acknowledged: string[] = [];
  async function keepRegistering() {
    for (let round = 0; round < 100; round += 1) {
      const answer = await stack.register(event.id).catch(() => undefined);
      if (!answer) return;
      if (answer.status === 200) acknowledged.push(answer.email);
      if (acknowledged.length === 40) stack.web.signal('SIGKILL');
    }
  }
  await Promise.all(Array.from({ length: 8 }, keepRegistering));
  await stack.web.kill('SIGKILL');
  expect(acknowledged.length).toBeGreaterThanOrEqual(40);

  // With the site down, the command opens the database itself.
  expect((await stack.cli(['events', 'list'])).stdout).toContain(event.slug);
  await stack.web.start();
  for (const email of acknowledged) {
    expect((await stack.api(`/api/events/${event.id}/check-email?email=${email}`)).body.exists).toBe(true);
    await stack.mailbox.waitFor(email);
  }
  expect((await stack.api(callOf(early.mail, 'confirm'))).status).toBe(200);
});
