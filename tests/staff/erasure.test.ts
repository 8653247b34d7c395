import { randomUUID } from 'node:crypto';
import { copyFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail } from '#tests/harness/visitors.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { mailedPath, requestDemo, succeeded } from './steps.ts';

async function everythingStored(stack: Stack) {
  const backup = await fetch(`${stack.coreUrl}/operator/backup`, {
    headers: { authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` },
  });
  return gunzipSync(await backup.arrayBuffer()).toString();
}

describe('on the embedded database', () => {
  let stack: Stack;
  beforeAll(async () => void (stack = await startStack({ mode: 'embedded' })));
  afterAll(() => stack.stop());

  test('shows what is held, then erases all of it and offers the seat to the next in line', async () => {
    const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
    const [email, next] = [uniqueEmail('sari+cloud'), uniqueEmail()];
    const person = { business_email: email, fullname: 'Sari Terhapus' };
    const lead = { business_email: email, full_name: person.fullname };
    await stack.register(event.id, person);
    await stack.coreApi(await mailedPath(stack, email, 'confirm'));
    await expect.poll(() => stack.mailbox.to(email)).toHaveLength(2);
    await stack.coreApi(await mailedPath(stack, email, 'cancel'), { method: 'POST' });
    await stack.mailbox.waitFor(email, { subject: 'is cancelled' });
    const { body } = await stack.register(event.id, person, { headers: { 'idempotency-key': randomUUID() } });
    await stack.coreApi(`/api/events/${event.id}/waitlist`, { body: registrationBody({ business_email: next }) });
    await requestDemo(stack, lead);
    const colleague = await requestDemo(stack, { message: `Please copy ${email}.` });
    await expect.poll(async () => (await stack.mailbox.all()).length).toBe(7);

    // As a restore leaves behind: a mail whose record is gone.
    const mailDirectory = path.join(String(stack.env.DATA_DIR), 'mail');
    const [oldest = ''] = readdirSync(mailDirectory).toSorted();
    copyFileSync(path.join(mailDirectory, oldest), path.join(mailDirectory, `1-${randomUUID()}.eml`));

    const shown = await succeeded(stack.cli(['erase', email.toUpperCase()]));
    expect(shown).toMatch(/\(cancelled\)[^]*\(pending\)[^]*demo request[^]*7 mail files[^]*Add --yes/);
    expect(await everythingStored(stack)).toContain(person.fullname);
    expect(await stack.mailbox.all()).toHaveLength(8);

    expect(await succeeded(stack.cli(['erase', email, '--yes']))).toMatch(/freed 1 seat, 1 for the waiting list/);
    const stored = await everythingStored(stack);
    for (const trace of [email, person.fullname, String(body.registration_id)]) expect(stored).not.toContain(trace);
    expect(stored).toContain(colleague);
    expect(stored).toContain('Please copy [erased].');
    expect((await stack.coreApi(await mailedPath(stack, next, 'confirm'))).status).toBe(200);
    expect(new Set((await stack.mailbox.all()).flatMap((mail) => mail.to))).toEqual(new Set([next]));
    expect(stack.output()).not.toContain(email.split('@')[0]);
    expect(await succeeded(stack.cli(['erase', email, '--yes']))).toBe('Nothing is held for that address.\n');

    await requestDemo(stack, lead);
    expect(await everythingStored(stack), 'the same request made afresh').toContain(person.fullname);
  });
});

describe('on PostgreSQL and Redis', () => {
  let stack: Stack;
  beforeAll(async () => void (stack = await startStack({ mode: 'real', webs: 0, env: { SMTP_CONNECTIONS: '1' } })));
  afterAll(() => stack.stop());

  async function queuedJobs() {
    const script = `local jobs = {}
      for _, key in ipairs(redis.call('KEYS', 'gardawan:queue:mail:delivery-*')) do
        if redis.call('TYPE', key).ok == 'hash' then table.insert(jobs, redis.call('HGET', key, 'data')) end
      end return table.concat(jobs, ' ')`;
    return String(await stack.redis.command('EVAL', script, '0'))
      .split(' ')
      .filter(Boolean);
  }

  test('a job already in the queue holds only a number, and sends nothing after the erasure', async () => {
    const event = await stack.publishEvent();
    let release!: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    stack.smtp.script({ onAccept: () => held });
    await stack.mailbox.waitFor((await stack.register(event.id)).email);
    const { email } = await stack.register(event.id);
    await waitUntil('the job to be queued', async () => (await queuedJobs()).length >= 2);
    for (const job of await queuedJobs()) expect(job).toMatch(/^\{"deliveryId":\d+\}$/);

    await succeeded(stack.cli(['erase', email, '--yes']));
    release();
    await expect.poll(queuedJobs).toEqual([]);
    expect(stack.smtp.attempts).not.toContain(email);
  });

  test('retention is off until it is set, and then spares events ahead and recent records', async () => {
    const [ahead, justOver, longOver] = [
      await stack.publishEvent(),
      await stack.publishEvent(),
      await stack.publishEvent(),
    ];
    const people = {
      ahead: (await stack.register(ahead.id)).email,
      justOver: (await stack.register(justOver.id)).email,
      longOver: (await stack.register(longOver.id)).email,
      oldLead: await requestDemo(stack),
      newLead: await requestDemo(stack),
    };
    await expect
      .poll(() => stack.query(`select from outbox where status = 'pending' and channel = 'mail'`))
      .toEqual([]);
    await stack.query(`update outbox set status = 'skipped' where status = 'pending'`);
    await stack.query(`update registrations set created_at = now() - interval '400 days'`);
    await stack.query(`update leads set created_at = now() - interval '91 days' where email = $1`, [people.oldLead]);
    const moveBack = `update events set end_date = null, event_date = now() - $2::interval,
      registration_deadline = now() - $2::interval where id = $1`;
    await stack.query(moveBack, [justOver.id, '89 days']);
    await stack.query(moveBack, [longOver.id, '91 days']);
    async function remaining() {
      const stored = await everythingStored(stack);
      return Object.entries(people).flatMap(([name, email]) => (stored.includes(email) ? [name] : []));
    }

    await stack.worker.restart();
    await stack.mailbox.waitFor((await stack.register(ahead.id)).email);
    expect(await remaining()).toEqual(Object.keys(people));

    await stack.worker.restart({ RETENTION: '90d' });
    await waitUntil('a whole run', () => stack.worker.output().includes('older than RETENTION'));
    expect(await remaining()).toEqual(['ahead', 'justOver', 'newLead']);
  });
});
