import { createReadStream, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ensureBuilt } from '#infra/scripts/ensure-built.ts';
import { BUILT_CLI } from '#infra/scripts/project.ts';
import { openBackup } from '#server/core/backup/format.ts';
import { eventAnswer } from '#shared/contracts/answers.ts';
import { temporaryDirectory } from '#tests/harness/processes.ts';
import { startReceiver } from '#tests/harness/receiver.ts';
import { type Smtp, startSmtp } from '#tests/harness/smtp.ts';
import { MODES, startStack, type Stack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail } from '#tests/harness/visitors.ts';
import { partnerBody } from '#tests/integration/registrants.ts';
import { requestDemo, succeeded } from '#tests/staff/steps.ts';
import { buildRelease, RELEASES } from './releases.ts';
import { expectPicture, pathOf, writeDrawing, writePhoto } from './steps.ts';

const LEADS_EMAIL = 'sales@example.com';
const WEBHOOK_SECRET = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;
// With the site stopped, so that no worker changes anything meanwhile.
const ON_THE_DATABASE = { env: { CORE_API_URL: undefined } };

type Tables = Record<string, Record<string, unknown>[]>;

const start = (stack: Stack, env = {}) => Promise.all(stack.processes.map((each) => each.start(env)));
const stop = (stack: Stack) => Promise.all(stack.processes.map((each) => each.kill('SIGTERM')));

/** Every column of every record, less the deliveries' places in the queue and the site's notes to itself. */
async function backUp(stack: Stack, file: string): Promise<Tables> {
  await succeeded(stack.cli(['backup', file], ON_THE_DATABASE));
  const tables: Tables = {};
  for await (const { table, rows } of (await openBackup(createReadStream(path.join(stack.directory, file)))).batches) {
    const kept = table === 'outbox' ? rows.map(({ id: _id, queued_at: _queued, ...row }) => row) : rows;
    if (table !== 'markers') (tables[table] ??= []).push(...kept);
  }
  return tables;
}

/** Uses the site as its people would, and ends with the mail server down. */
async function fillSite(stack: Stack, smtp: Smtp) {
  const image = await writePhoto(stack.directory, 'teal');
  const event = await stack.publishEvent({ max_participants: 3, waitlist: true, image });
  const article = await stack.publishArticle({ image: writeDrawing(stack.directory) });

  async function register(fullname: string) {
    const { email } = await stack.register(event.id, { fullname });
    return { email, mail: await smtp.mailbox.waitFor(email) };
  }
  async function confirm(fullname: string) {
    const { email, mail } = await register(fullname);
    await stack.api(pathOf(mail, 'confirm'));
    return { email, mail: await smtp.mailbox.waitFor(email, { subject: 'You are confirmed' }) };
  }

  smtp.script({ refuse: (to) => (to.startsWith('gone') ? { code: 550, text: '5.1.1 User unknown' } : undefined) });
  await stack.register(event.id, { business_email: uniqueEmail('gone') });
  const freeSeats = async () =>
    eventAnswer.parse((await stack.coreApi(`/api/events/${event.slug}`)).body).data.available_slots;
  await expect.poll(freeSeats).toBe(3);
  const cancelled = await confirm('Sukarno');
  await stack.api(pathOf(cancelled.mail, 'cancel'), { body: {} });
  const [confirmed, pending] = await Promise.all([confirm('陈伟'), register("Nur'aini")]);
  await stack.coreApi('/api/partner', { body: partnerBody({ message: 'A tab\t, a \\ and\n"quotes" 😀' }) });
  await smtp.mailbox.waitFor(LEADS_EMAIL);

  await smtp.down();
  const { email: unmailed } = await stack.register(event.id);
  const waiting = uniqueEmail();
  await stack.api(`/api/events/${event.id}/waitlist`, { body: registrationBody({ business_email: waiting }) });
  await requestDemo(stack, { company: 'PT Belum Terkirim' });
  return { event, article, cancelled, confirmed, pending, unmailed, waiting };
}

async function expectSiteToGoOn(stack: Stack, smtp: Smtp, site: Awaited<ReturnType<typeof fillSite>>, stored: Tables) {
  const crm = await startReceiver();
  onTestFinished(crm.stop);
  smtp.deliveries.length = 0;
  await smtp.up();
  await start(stack, { WEBHOOK_URL: crm.url });

  const unsent = (channel: string) =>
    stored.outbox
      .filter((row) => row.status === 'pending' && row.channel === channel)
      .map((row) => String(row.message_id));
  const sent = () => JSON.stringify([smtp.deliveries.map(({ raw }) => raw.toString()), crm.received]);
  for (const channel of ['mail', 'webhook']) {
    expect(unsent(channel)).not.toEqual([]);
    await expect.poll(() => unsent(channel).filter((id) => !sent().includes(id))).toEqual([]);
  }

  const statusBehind = async (link: string) => (await stack.api(link)).body.registration_status;
  expect(await statusBehind(pathOf(site.cancelled.mail, 'cancel'))).toBe('cancelled');
  expect(await statusBehind(pathOf(site.confirmed.mail, 'cancel'))).toBe('confirmed');
  for (const mail of [site.pending.mail, await smtp.mailbox.waitFor(site.unmailed)]) {
    expect((await stack.api(pathOf(mail, 'confirm'))).body).toMatchObject({ status: true });
  }
  expect((await stack.register(site.event.id)).body).toMatchObject({ code: 'full' });
  await stack.api(pathOf(site.confirmed.mail, 'cancel'), { body: {} });
  await smtp.mailbox.waitFor(site.waiting, { subject: 'A seat is free' });

  expect(await (await fetch(`${stack.url}/events/${site.event.slug}`)).text()).toContain(site.event.title);
  for (const { id } of stored.media) await expectPicture(stack.url, `/media/${String(id)}/960.webp`);
  expect((await stack.api(`/api/blog/${site.article.slug}`)).body).toMatchObject({
    data: { title: site.article.title },
  });
  await stop(stack);
}

test.for(RELEASES.flatMap((commit) => MODES.map((mode) => ({ commit, mode }))))(
  'the database and the backup of release $commit open whole, with their links and unsent deliveries ($mode)',
  { timeout: 600_000 },
  async ({ commit, mode }) => {
    const [[node, released = '']] = [await buildRelease(commit), await ensureBuilt()];
    // The upgrade is a link that is pointed at another installation.
    const installed = path.join(temporaryDirectory(), 'gardawan.js');
    symlinkSync(released, installed);
    const [smtp, failingCrm] = [await startSmtp(), await startReceiver(503)];
    onTestFinished(smtp.stop);
    onTestFinished(failingCrm.stop);
    const env = { SMTP_URL: smtp.url, WEBHOOK_URL: failingCrm.url, WEBHOOK_SECRET, LEADS_EMAIL, RETRY_DELAY: '100ms' };
    const secret = mode === 'embedded' ? { APP_SECRET: undefined } : {};
    const stack = await startStack({ mode, command: [node, installed], env: { ...env, ...secret } });
    onTestFinished(stack.stop);

    const site = await fillSite(stack, smtp);
    await stop(stack);
    const stored = await backUp(stack, 'released.gz');
    expect(new Set(stored.registrations.map((row) => row.status))).toEqual(
      new Set(['pending', 'confirmed', 'waiting', 'expired', 'cancelled']),
    );
    expect([stored.leads.length, stored.media.length]).toEqual([2, 2]);

    rmSync(installed);
    symlinkSync(BUILT_CLI, installed);
    expect(await backUp(stack, 'migrated.gz')).toMatchObject(stored);
    await expectSiteToGoOn(stack, smtp, site, stored);

    await succeeded(stack.cli(['restore', 'released.gz', '--replace'], ON_THE_DATABASE));
    expect(await backUp(stack, 'restored.gz')).toMatchObject(stored);
    await expectSiteToGoOn(stack, smtp, site, stored);
  },
);
