import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import path from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { projectPath } from '#infra/scripts/project.ts';
import { openBackup, sealBackup } from '#server/core/backup/format.ts';
import { BACKED_UP, LEFT_OUT } from '#server/core/backup/tables.ts';
import { eventAnswer } from '#shared/contracts/answers.ts';
import { uploadAttachmentAnswer } from '#shared/contracts/attachments.ts';
import { restoreAnswer } from '#shared/contracts/operator-records.ts';
import { newPdf } from '#tests/harness/pdf.ts';
import { startStack, type PublishedEvent, type Stack } from '#tests/harness/stack.ts';
import { registrationBody } from '#tests/harness/visitors.ts';
import { operator } from '#tests/publishing/staff.ts';
import { expectRefusal, mailedPath, requestDemo, startCuttingProxy, succeeded } from './steps.ts';

let embedded: Stack;
let real: Stack;

beforeAll(async () => {
  embedded = await startStack({ mode: 'embedded', env: { APP_SECRET: undefined } });
  real = await startStack({ mode: 'real', webs: 0, env: { SAMPLE_CONTENT: 'on' } });
});
afterAll(() => Promise.all([embedded.stop(), real.stop()]));

const fileNamed = (name: string) => path.join(real.directory, name);
const asOperator = (stack: Stack) => ({ authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` });

async function download(stack: Stack) {
  const response = await fetch(`${stack.coreUrl}/operator/backup`, { headers: asOperator(stack) });
  return Buffer.from(await response.arrayBuffer());
}

async function tablesIn(bytes: Buffer) {
  const tables: Record<string, Record<string, unknown>[]> = {};
  for await (const { table, rows } of (await openBackup(Readable.from([bytes]))).batches) {
    (tables[table] ??= []).push(...rows);
  }
  return tables;
}

/** Less what a worker changes by itself, and the log's word of the backups themselves. */
async function recordsIn(bytes: Buffer) {
  const { markers: _, outbox = [], audit_log: log = [], ...tables } = await tablesIn(bytes);
  const registrations = tables.registrations?.map((row) => ({ ...row, hold_ends_at: undefined }));
  return {
    ...tables,
    registrations,
    log: log.filter(({ action }) => !String(action).startsWith('backup.')),
    outbox: outbox.map((row) => row.message_id),
  };
}

function backupUnderLostSecret() {
  const header = {
    format: 'gardawan-backup',
    version: 1,
    created_at: new Date().toISOString(),
    migration: '001-initial',
    rows: {},
    app_secret: { check: 'lost', value: null, links_depend_on_it: true },
  };
  return buffer(sealBackup(Readable.from([JSON.stringify(header)])));
}

async function eventAt(stack: Stack, slug: string) {
  return eventAnswer.parse((await stack.coreApi(`/api/events/${slug}`)).body).data;
}

test('every table is backed up or left out on purpose', async () => {
  const tables = await real.query<{ name: string }>(
    `select tablename as name from pg_tables where schemaname = 'public' and tablename <> 'migrations'`,
  );
  expect(new Set(tables.map(({ name }) => name))).toEqual(
    new Set([...BACKED_UP.map(({ table }) => table), ...LEFT_OUT]),
  );
});

// Each step takes the data where the one before left it.
describe('from the embedded database to PostgreSQL and back', () => {
  let event: PublishedEvent;
  let links: string[];
  let laterLink: string;
  let pdfId: string;
  const pdf = newPdf(600_000);

  beforeAll(async () => {
    const image = path.join(embedded.directory, 'cover.png');
    await sharp({ create: { width: 1200, height: 630, channels: 3, background: 'teal' } }).toFile(image);
    const fields = { image: './cover.png', waitlist: true };
    event = await embedded.publishEvent({ ...fields, max_participants: 3 });
    links = [];
    for (const fullname of ['陈伟', "Nur'aini", 'Sukarno']) {
      links.push(await mailedPath(embedded, (await embedded.register(event.id, { fullname })).email, 'confirm'));
    }
    await embedded.coreApi(`/api/events/${event.id}/waitlist`, { body: registrationBody() });
    await embedded.publishEvent({ ...fields, slug: event.slug, max_participants: 2 });
    await embedded.publishArticle();
    pdfId = uploadAttachmentAnswer.parse((await operator(embedded, 'POST', '/attachments', pdf)).body).id;
    await requestDemo(embedded, { message: 'A tab\t, a \\ and\n"quotes" 😀' });
  });

  test('everything arrives, in place of the samples', async () => {
    expect(await succeeded(embedded.cli(['backup', fileNamed('embedded.gz')]))).toMatch(
      /1 event, 1 article, 1 image, 1 attachment, 4 registrations, 1 lead[^]*generated APP_SECRET/,
    );
    expect(await succeeded(real.cli(['restore', 'embedded.gz']))).toMatch(/Links already mailed keep working/);

    expect(await recordsIn(await download(real))).toEqual(await recordsIn(readFileSync(fileNamed('embedded.gz'))));
    const restored = await eventAt(real, event.slug);
    expect(restored).toEqual(await eventAt(embedded, event.slug));
    expect((await real.coreApi(String(restored.image))).status).toBe(200);
    const attachment = await fetch(`${real.coreUrl}/operator/files/${pdfId}`, { headers: asOperator(real) });
    expect(pdf.equals(await attachment.bytes())).toBe(true);
    expect(await real.query('select seats_taken, max_participants from events')).toEqual([
      { seats_taken: 3, max_participants: 2 },
    ]);
  });

  test('links already mailed work under the other APP_SECRET, and forged ones do not', async () => {
    const [link = ''] = links;
    expect((await real.coreApi(link)).body).toMatchObject({ status: true });
    expect((await real.coreApi(link.slice(0, -1) + (link.endsWith('A') ? 'B' : 'A'))).status).toBe(404);
    const secrets = readFileSync(path.join(String(embedded.env.DATA_DIR), 'secrets.json'), 'utf8');
    const generated = String(/"APP_SECRET": "(\w+)"/.exec(secrets)?.[1]);
    const stored = gunzipSync(await download(real)).toString();
    for (const secret of [generated, String(real.env.APP_SECRET)]) expect(stored).not.toContain(secret);
  });

  test('new events and registrations follow on from the restored ones', async () => {
    const later = await real.publishEvent();
    expect(later.id).toBeGreaterThan(event.id);
    const { email } = await real.register(later.id);
    laterLink = await mailedPath(real, email, 'confirm');
    expect(await real.query('select email from registrations order by position desc limit 1')).toEqual([{ email }]);
  });

  test('a restore overwrites no data and breaks no link unasked', async () => {
    await succeeded(real.cli(['backup', 'real.gz']));
    const before = await recordsIn(await download(embedded));
    const restore = ['restore', fileNamed('real.gz')];
    await expectRefusal(embedded.cli(restore), /already holds data .*registrations: 4.*--replace/);
    await expectRefusal(embedded.cli([...restore, '--replace']), /another APP_SECRET.*BACKUP_APP_SECRET/);
    await expectRefusal(
      embedded.cli([...restore, '--replace'], { env: { BACKUP_APP_SECRET: 'wrong' } }),
      /is not the APP_SECRET/,
    );
    expect(await recordsIn(await download(embedded))).toEqual(before);
  });

  test('back on the stopped embedded site, links from both homes work', async () => {
    await embedded.core.kill('SIGTERM');
    const env = { BACKUP_APP_SECRET: real.env.APP_SECRET };
    await succeeded(embedded.cli(['restore', '-', '--replace'], { env, input: readFileSync(fileNamed('real.gz')) }));
    await embedded.core.start();

    expect(await recordsIn(await download(embedded))).toEqual(await recordsIn(readFileSync(fileNamed('real.gz'))));
    for (const link of [...links, laterLink]) expect((await embedded.coreApi(link)).status).toBe(200);
    expect(embedded.output()).not.toContain('APP_SECRET has changed');
  });
});

test('a backup damaged at its very end changes nothing', async () => {
  await requestDemo(real);
  const earlier = await download(real);
  await requestDemo(real);
  const before = await recordsIn(await download(real));

  const input = earlier.subarray(0, -4);
  await expectRefusal(real.cli(['restore', '-', '--replace'], { input }), /cut short.*Nothing was restored/);
  writeFileSync(fileNamed('edited.jsonl'), gunzipSync(earlier).toString().replace('PT Contoh', 'PT Lain'));
  await expectRefusal(real.cli(['restore', 'edited.jsonl', '--replace']), /edited.jsonl: .*checksum/);
  await expectRefusal(real.cli(['restore', 'missing.gz']), /Cannot read missing.gz/);
  expect(await recordsIn(await download(real))).toEqual(before);
});

test('a backup that is cut off on its way is not kept', async () => {
  const proxy = await startCuttingProxy(real, /backup/);
  onTestFinished(proxy.stop);
  await expectRefusal(real.cli(['backup', 'cut.gz'], { env: { CORE_API_URL: proxy.url } }), /cut short/);
  expect(existsSync(fileNamed('cut.gz'))).toBe(false);
});

test('backups made during a rush each agree with themselves', async () => {
  const event = await real.publishEvent({ max_participants: undefined });
  const rush = { isOn: true };
  const visitors = Array.from({ length: 4 }, async () => {
    while (rush.isOn) await real.register(event.id);
  });
  onTestFinished(async () => {
    rush.isOn = false;
    await Promise.all(visitors);
  });
  const seatCounts = new Set<unknown>();
  while (seatCounts.size < 5) {
    const { events = [], registrations = [], outbox = [] } = await tablesIn(await download(real));
    const ids = new Set(registrations.filter((row) => row.event_id === event.id).map((row) => row.id));
    const seats = events.find((row) => row.id === event.id)?.seats_taken;
    const known = new Set([null, ...registrations.map((row) => row.id)]);
    expect(seats).toBe(ids.size);
    expect(outbox.filter((row) => ids.has(row.registration_id))).toHaveLength(ids.size);
    expect(outbox.filter((row) => !known.has(row.registration_id))).toEqual([]);
    seatCounts.add(seats);
  }
});

test.for(['embedded', 'real'] as const)(
  'what a restore replaces in a rush is saved first, with no gap (%s)',
  async (mode) => {
    const stack = { embedded, real }[mode];
    const event = await stack.publishEvent();
    const input = await download(stack);
    const accepted: string[] = [];
    const rush = { isOn: true };
    const visitors = Array.from({ length: 4 }, async () => {
      while (rush.isOn) {
        const { status, email } = await stack.register(event.id);
        if (status === 200) accepted.push(email);
      }
    });
    await expect.poll(() => accepted.length).toBeGreaterThan(10);
    // Through core's API, as from another machine.
    const env = { CORE_API_URL: stack.coreUrl, DATABASE_URL: undefined, DATA_DIR: undefined };
    const report = await succeeded(stack.cli(['restore', '-', '--replace'], { input, env })).finally(
      () => (rush.isOn = false),
    );
    await Promise.all(visitors);

    const file = String(/It is in (\S+\.gz)/.exec(report)?.[1]);
    const saved = (await tablesIn(readFileSync(file))).registrations ?? [];
    const live = (await tablesIn(await download(stack))).registrations ?? [];
    const kept = [...saved, ...live].filter((row) => row.event_id === event.id).map((row) => String(row.email));
    expect(kept.toSorted()).toEqual(accepted.toSorted());
    expect(report).toMatch(new RegExp(`first saved as a backup: .* ${saved.length} registrations`));
    await succeeded(stack.cli(['restore', file, '--replace']));
    expect((await tablesIn(await download(stack))).registrations).toHaveLength(saved.length);
  },
);

test('a caller of the API is told where core keeps what was replaced, until it is old', async () => {
  await requestDemo(real);
  const body = await download(real);
  const email = await requestDemo(real);
  const headers = asOperator(real);
  const answer = await fetch(`${real.coreUrl}/operator/restore?replace=true`, { method: 'POST', headers, body });
  const { replaced } = restoreAnswer.parse(await answer.json());
  const fetchSaved = () => fetch(`${real.coreUrl}${replaced?.path}`, { headers });

  const { leads } = await tablesIn(Buffer.from(await (await fetchSaved()).arrayBuffer()));
  expect(leads).toHaveLength(Number(replaced?.rows.leads));
  expect(leads).toContainEqual(expect.objectContaining({ email }));
  expect(existsSync(String(real.env.DATA_DIR))).toBe(false);

  await real.query(`update replaced_backups set expires_at = now()`);
  await real.worker.restart();
  await expect.poll(async () => (await fetchSaved()).status).toBe(404);
});

test('core gives a reason for refusing a restore, and only the command says what to type', async () => {
  await requestDemo(real);
  const foreign = await backupUnderLostSecret();
  for (const [reason, query, body] of [
    ['not_a_backup', '', Buffer.from('text')],
    ['database_not_empty', '', foreign],
    ['links_would_break', '?replace=true', foreign],
  ] as const) {
    const request = { method: 'POST', headers: asOperator(real), body };
    const answer = await (await fetch(`${real.coreUrl}/operator/restore${query}`, request)).json();
    expect(answer).toMatchObject({ reason, error: expect.not.stringMatching(/--|gardawan |command|BACKUP_APP/) });
  }
  writeFileSync(fileNamed('notes.txt'), 'text');
  await expectRefusal(real.cli(['restore', 'notes.txt']), /not a Gardawan backup.*gardawan backup FILE/);
});

test('the embedded site goes on while an upload stalls', async () => {
  const upload = httpRequest(`${embedded.coreUrl}/operator/restore?replace=true&break_links=true`, {
    method: 'POST',
    headers: { ...asOperator(embedded), expect: '100-continue' },
  }).on('error', () => undefined);
  await once(upload, 'continue');
  upload.write((await download(embedded)).subarray(0, -4));

  const email = await requestDemo(embedded);
  upload.destroy();
  expect(gunzipSync(await download(embedded)).toString()).toContain(email);
});

test('a backup in the first format still restores, with its links', async () => {
  await succeeded(real.cli(['restore', projectPath('tests/fixtures/backup-format-1.gz'), '--replace']));
  expect(await eventAt(real, 'cloud-day')).toMatchObject({
    title: 'Cloud Day',
    max_participants: 5,
    available_slots: 3,
  });
  expect(JSON.parse(await succeeded(real.cli(['export', 'registrations', '--json'])))).toMatchObject([
    { full_name: '陈伟', status: 'confirmed' },
    { full_name: "Nur'aini", status: 'confirmed' },
  ]);
  const link = await real.coreApi('/api/events/cancel/-IhC9JOjQ_OPHK3FTYnKfo4cX40kYoTWQV8Qx38tyg-n7odo');
  expect(link.body).toMatchObject({ registration_status: 'confirmed', event_slug: 'cloud-day' });
});

test('the worker warns when APP_SECRET is not the one that signed the links', async () => {
  await real.worker.restart({ APP_SECRET: 'another-secret-altogether' });
  await expect.poll(() => real.worker.output()).toContain('APP_SECRET has changed');
});
