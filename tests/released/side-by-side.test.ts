import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { projectPath } from '#infra/scripts/project.ts';
import { sanitize } from '#server/web/gateway/sanitize.ts';
import { ensureBuilt } from '#infra/scripts/ensure-built.ts';
import { LATEST_MIGRATION } from '#server/core/db/migrate.ts';
import { FLOOD } from '#server/core/outbox/digests.ts';
import { clientBudget } from '#server/core/registrations/budgets.ts';
import { eventAnswer } from '#shared/contracts/answers.ts';
import { CLIENT_HEADER } from '#shared/contracts/request-marks.ts';
import { auditEvent, waitForMail } from '#tests/harness/audit.ts';
import { BUILT_COMMAND, type Command, runCommand } from '#tests/harness/cli.ts';
import { type ContentFields, writeEventFile } from '#tests/harness/content.ts';
import { callApi } from '#tests/harness/http.ts';
import { reservePort } from '#tests/harness/ports.ts';
import { planProcess, type ProductProcess } from '#tests/harness/product-process.ts';
import { type Receiver, startReceiver } from '#tests/harness/receiver.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail } from '#tests/harness/visitors.ts';
import { partnerBody } from '#tests/integration/registrants.ts';
import { succeeded } from '#tests/staff/steps.ts';
import { buildRelease, RELEASES } from './releases.ts';
import { expectPicture, pathOf, writePhoto } from './steps.ts';

const LEADS_EMAIL = 'sales@example.com';
const WEBHOOK_SECRET = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;

type Version = 'released' | 'new';
/** Its web talks to the other version's core. */
type Side = { command: Command; core: ProductProcess; worker: ProductProcess; web: ProductProcess };

describe.each(RELEASES)('release %s beside this one, on the migrated database', (commit) => {
  let stack: Stack;
  let crm: Receiver;
  let sides: Record<Version, Side>;
  const added: ProductProcess[] = [];
  const working = new Set<Version>(['released']);

  async function add(name: string, role: 'web' | 'core' | 'worker', command: Command, settings = {}) {
    const { directory, env } = stack;
    const port = await reservePort();
    const planned = await planProcess({
      name,
      role,
      command,
      port,
      directory,
      env: { ...env, CORE_API_URL: undefined, ...settings },
    });
    added.push(planned);
    return planned;
  }

  beforeAll(async () => {
    const released = await buildRelease(commit);
    await ensureBuilt();
    crm = await startReceiver();
    const env = { LEADS_EMAIL, WEBHOOK_URL: crm.url, WEBHOOK_SECRET, RETRY_DELAY: '100ms' };
    stack = await startStack({ mode: 'real', command: released, webs: 0, env });
    // It migrates the database under the released processes, as in a rolling upgrade.
    const core = await add('new-core', 'core', BUILT_COMMAND, { RATE_LIMIT: undefined, LEAD_DIGEST: '1s' });
    const worker = await add('new-worker', 'worker', BUILT_COMMAND);
    const web = await add('new-web', 'web', BUILT_COMMAND, { CORE_API_URL: stack.core.url });
    const releasedWeb = await add('released-web', 'web', released, { CORE_API_URL: core.url });
    await Promise.all([core, web, releasedWeb].map((each) => each.start()));
    expect(await stack.query('select max(name) from migrations')).toEqual([{ max: LATEST_MIGRATION }]);
    sides = {
      released: { command: released, core: stack.core, worker: stack.worker, web: releasedWeb },
      new: { command: BUILT_COMMAND, core, worker, web },
    };
  }, 600_000);
  afterAll(async () => {
    await Promise.all(added.map((each) => each.kill()));
    await stack?.stop();
    await crm?.stop();
  });

  async function runWorkers(...wanted: Version[]) {
    for (const version of working) {
      if (wanted.includes(version)) continue;
      await sides[version].worker.kill('SIGTERM');
      working.delete(version);
    }
    for (const version of wanted.filter((each) => !working.has(each))) {
      await sides[version].worker.start();
      working.add(version);
    }
  }

  const callCore = (version: Version, path: string, body?: object, headers = {}) =>
    callApi(sides[version].core.url + path, {
      body,
      headers: { authorization: `Bearer ${stack.env.CORE_API_TOKEN}`, ...headers },
    });

  const run = (command: Version, core: Version, args: string[]) =>
    succeeded(
      runCommand(sides[command].command, args, {
        cwd: stack.directory,
        env: { ...stack.env, CORE_API_URL: sides[core].core.url },
      }),
    );

  async function publish(command: Version, core: Version, fields: ContentFields) {
    const { file, slug } = writeEventFile(stack.directory, fields);
    await run(command, core, ['events', 'publish', file]);
    return eventAnswer.parse((await callCore(core, `/api/events/${slug}`)).body).data;
  }

  test.for([
    ['released', 'new', 'teal'],
    ['new', 'released', 'maroon'],
  ] as const)('the main journey runs from the %s web and worker to the %s core', async ([front, back, colour]) => {
    await runWorkers(front);
    const { url } = sides[front].web;
    const image = await writePhoto(stack.directory, colour);
    const event = await publish('released', back, { max_participants: 1, waitlist: true, image });
    expect(await (await fetch(`${url}/events/${event.slug}`)).text()).toContain(event.title);
    await expectPicture(url, event.image);

    const [guest, next] = [uniqueEmail(), uniqueEmail()];
    const ask = (action: string, email: string) =>
      callApi(`${url}/api/events/${event.id}/${action}`, { body: registrationBody({ business_email: email }) });
    expect((await ask('register', guest)).status).toBe(200);
    expect((await ask('register', next)).body).toMatchObject({ code: 'full' });
    expect((await ask('waitlist', next)).status).toBe(200);

    // Each link is opened on one core and its sequel on the other.
    expect((await callCore(front, pathOf(await stack.mailbox.waitFor(guest), 'confirm'))).status).toBe(200);
    const ticket = await stack.mailbox.waitFor(guest, { subject: 'You are confirmed' });
    expect((await callApi(url + pathOf(ticket, 'cancel'), { body: {} })).status).toBe(200);
    const offer = await stack.mailbox.waitFor(next, { subject: 'A seat is free' });
    expect((await callApi(url + pathOf(offer, 'confirm'))).status).toBe(200);
    await expect.poll(() => JSON.stringify(crm.received)).toContain(next);

    const lead = partnerBody();
    expect((await callApi(`${url}/api/partner`, { body: lead })).status).toBe(200);
    await expect
      .poll(async () => (await stack.mailbox.to(LEADS_EMAIL)).map(({ text }) => text).join())
      .toContain(lead.email);

    expect(
      JSON.parse(await run(front, back, ['export', 'registrations', '--event', event.slug, '--json'])),
    ).toMatchObject([
      { email: guest, status: 'cancelled' },
      { email: next, status: 'confirmed' },
    ]);
    expect(await run(front, back, ['events', 'list'])).toContain(event.slug);
    await run(front, back, ['backup', `${front}.gz`]);
  });

  test('a rush over both cores gives each seat once, and both workers mail each guest', async () => {
    await runWorkers('released', 'new');
    const event = await publish('new', 'new', { max_participants: 30 });
    const crowd = Array.from({ length: 100 }, () => registrationBody());
    // Everyone asks both cores at once.
    const answers = await Promise.all(
      crowd.flatMap((body) =>
        (['released', 'new'] as const).map(async (version) => ({
          email: String(body.business_email),
          ...(await callCore(version, `/api/events/${event.id}/register`, body)),
        })),
      ),
    );
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    const seated = answers.filter(({ status }) => status === 200).map(({ email }) => email);
    expect(await auditEvent(stack, Number(event.id), seated)).toMatchObject({ successes: 30, rows: 30, problems: [] });
  });

  test('the new command says why it cannot publish through the released core', async () => {
    const { file } = writeEventFile(stack.directory);
    const env = { ...stack.env, CORE_API_URL: sides.released.core.url };
    expect((await runCommand(BUILT_COMMAND, ['events', 'publish', file], { env })).stderr).toContain('earlier release');
  });

  test('the sample files give the same pages as the released version made of them', async () => {
    const folder = projectPath('server/core/samples/files/news');
    // The released version takes no translation.
    const files = readdirSync(folder).flatMap((name) => (/^[^.]+\.(md|html)$/.test(name) ? `${folder}/${name}` : []));
    async function pagesBy(version: Version) {
      await run(version, version, ['news', 'publish', ...files]);
      const rows = await stack.query<{ content: string }>(
        'select content from articles where image_id is not null order by slug',
      );
      return rows.map(({ content }) => sanitize(content).replace(/ id="[^"]*"/g, ''));
    }
    const released = await pagesBy('released');
    expect(released.length).toBeGreaterThanOrEqual(14);
    expect(await pagesBy('new')).toEqual(released);
  });

  test('the released command restores through the new core, which saves what it replaces', async () => {
    await runWorkers();
    await publish('released', 'new', {});
    await run('released', 'new', ['backup', 'round-trip.gz']);
    expect(await run('released', 'new', ['restore', 'round-trip.gz', '--replace'])).toContain('Restored');
    expect(await stack.query('select from replaced_backups where part = 0')).toHaveLength(1);
  });

  test.for(['mail', 'webhook'])('the released worker keeps a %s of a kind that it does not know', async (channel) => {
    await runWorkers('released');
    const event = await publish('new', 'new', {});
    const { body } = await callCore('new', `/api/events/${event.id}/register`, registrationBody());
    const [{ id }] = await stack.query<{ id: string }>(
      `insert into outbox (channel, kind, priority, registration_id) values ($1, 'not_yet_invented', 1, $2) returning id`,
      [channel, body.registration_id],
    );
    const delivery = async () =>
      (await stack.query('select status, attempts > 1 as retried from outbox where id = $1', [id]))[0];
    await expect.poll(delivery).toEqual({ status: 'pending', retried: true });
    await stack.query('delete from outbox where id = $1', [id]);
  });

  test('the kinds of mail that came with unverified registrations all arrive, though the released worker tries them first', async () => {
    await runWorkers('new');
    const fields = { max_participants: 20 };
    const event = await publish('new', 'new', fields);
    async function register() {
      const body = registrationBody({ accept_unverified: true });
      await callCore('new', `/api/events/${event.id}/register`, body, { [CLIENT_HEADER]: 'one-office' });
      return String(body.business_email);
    }
    const [leaver, dawdler] = [await register(), await register()];
    await callCore('new', pathOf(await stack.mailbox.waitFor(leaver), 'confirm'));
    const ticket = await stack.mailbox.waitFor(leaver, { subject: 'You are confirmed' });
    for (let held = 1; held < clientBudget(fields.max_participants); held += 1) await register();
    await waitForMail(stack);

    // Only the new worker nudges. With the mail server down, it leaves the sending to the next.
    const [{ last }] = await stack.query<{ last: string }>('select max(id) as last from outbox');
    const deliveries = (columns: string, where: string) =>
      stack.query(`select distinct ${columns} from outbox where id > $1 and ${where} order by 1`, [last]);
    await stack.smtp.down();
    onTestFinished(stack.smtp.up);
    await stack.query(
      `update registrations set seated_at = now() - interval '23 hours', hold_ends_at = now() + interval '1 hour' where email = $1`,
      [dawdler],
    );
    await expect.poll(() => deliveries('kind', `kind = 'nudge'`)).toHaveLength(1);
    await runWorkers();
    await stack.smtp.up();

    const latecomer = await register();
    await callCore('new', pathOf(ticket, 'cancel'), {});
    await publish('new', 'new', { ...fields, slug: event.slug, event_location: 'Gedung Baru, Bandung' });
    const leads = Array.from({ length: FLOOD.leads + 3 }, () => partnerBody());
    for (const lead of leads) await callCore('new', '/api/partner', lead);
    const kinds = ['cancel_receipt', 'event_moved', 'lead_digest', 'nudge', 'verify'];
    const isNewKind = `kind in ('${kinds.join(`', '`)}')`;
    expect(await deliveries('kind', isNewKind)).toEqual(kinds.map((kind) => ({ kind })));

    await stack.query(`update outbox set attempts = 0, last_error = null where status = 'pending'`);
    await runWorkers('released');
    await expect
      .poll(() => deliveries('kind', `status = 'pending' and last_error is null and channel = 'mail'`))
      .toEqual([]);
    await runWorkers('new');
    await expect.poll(() => deliveries('status', isNewKind)).toEqual([{ status: 'sent' }]);

    await stack.mailbox.waitFor(leaver, { subject: 'Your registration is cancelled' });
    await stack.mailbox.waitFor(dawdler, { subject: 'not confirmed yet' });
    await stack.mailbox.waitFor(dawdler, { subject: 'Updated' });
    const toSales = (await stack.mailbox.to(LEADS_EMAIL)).map(({ text }) => text).join();
    expect(leads.filter(({ email }) => !toSales.includes(email))).toEqual([]);
    const link = pathOf(await stack.mailbox.waitFor(latecomer), 'confirm');
    // The released core cannot give this seat, and must leave the link to one that can.
    await callCore('released', link);
    expect((await callCore('new', link)).body).toMatchObject({ status: true });
    expect(await stack.query('select status from registrations where email = $1', [latecomer])).toEqual([
      { status: 'confirmed' },
    ]);
  });
});
