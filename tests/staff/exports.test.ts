import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { BUILT_COMMAND, runCommand } from '#tests/harness/cli.ts';
import { startStack, type PublishedEvent, type Stack } from '#tests/harness/stack.ts';
import { expectRefusal, requestDemo, startCuttingProxy, succeeded } from './steps.ts';

const CROWD = 2000;

let stack: Stack;
let event: PublishedEvent;
let crowded: PublishedEvent;

beforeAll(async () => {
  stack = await startStack({ mode: 'real', webs: 0, workers: 0 });
  [event, crowded] = [await stack.publishEvent(), await stack.publishEvent({ max_participants: undefined })];
  const headers = { 'x-attribution': 'utm_source=linkedin&utm_campaign=120210000000012345' };
  await stack.register(
    event.id,
    { fullname: '陈伟', mobile_phone: '081234567890', company_organization: '=1+1' },
    { headers },
  );
  await stack.register(event.id, { fullname: "Nur'aini", mobile_phone: '+6281234567890' });
  await stack.register(event.id, { fullname: 'Sukarno' });
  await stack.query(`update registrations set created_at = '2026-03-10T17:30:00Z' where fullname = '陈伟'`);
  await stack.query(
    `update registrations set created_at = '2026-03-10T16:59:59Z', status = 'cancelled' where fullname = 'Sukarno'`,
  );
  await stack.query(
    `insert into registrations (event_id, status, fullname, email, company, job_title)
     select $1, 'confirmed', 'Guest ' || n, n || '@example.com', 'PT Contoh', 'CISO' from generate_series(1, ${CROWD}) n`,
    [crowded.id],
  );
});
afterAll(() => stack.stop());

const inDirectory = (name: string) => path.join(stack.directory, name);
const exported = (...args: string[]) => succeeded(stack.cli(['export', ...args]));
const rowsOf = (csv: string) => Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

test('CSV keeps every digit and every name, and holds no formula', async () => {
  const csv = await exported('registrations', '--event', event.slug);
  expect(csv.startsWith('\uFEFFid,')).toBe(true);
  expect(rowsOf(csv)).toMatchObject([
    {
      full_name: '陈伟',
      phone: "'081234567890",
      company: "'=1+1",
      status: 'pending',
      created_at: '2026-03-11 00:30:00',
      time_zone: 'Asia/Jakarta',
      utm_source: 'linkedin',
      utm_campaign: "'120210000000012345",
    },
    { full_name: "Nur'aini", phone: "'+6281234567890" },
    { full_name: 'Sukarno', phone: '', status: 'cancelled' },
  ]);
});

test('XLSX holds text as text and times as dates, in a file that only its owner reads', async () => {
  await exported('registrations', '--event', event.slug.toUpperCase(), '-o', 'Guest list.XLSX');
  const [headings = [], ...rows] = await readSheet(inDirectory('Guest list.XLSX'));
  expect(
    rows.map((row) => Object.fromEntries(headings.map((name, index) => [String(name), row[index]]))),
  ).toMatchObject([
    { full_name: '陈伟', phone: '081234567890', company: '=1+1', created_at: new Date('2026-03-11T00:30:00Z') },
    { full_name: "Nur'aini", phone: '+6281234567890' },
    { full_name: 'Sukarno' },
  ]);
  expect(statSync(inDirectory('Guest list.XLSX')).mode & 0o777).toBe(0o600);
});

test('--since counts from midnight in the site’s zone', async () => {
  const json = await exported('registrations', '--event', event.slug, '--since', '11 Maret 2026', '--json');
  expect(JSON.parse(json)).toMatchObject([
    { full_name: '陈伟', phone: '081234567890', created_at: '2026-03-11T00:30:00.000+07:00' },
    { full_name: "Nur'aini" },
  ]);
});

test('leads come by kind, with their consent', async () => {
  await requestDemo(stack, { message: 'Two lines,\n"quoted"' });
  const partner = { full_name: 'Budi', phone: '+6561234567', email: 'budi@example.com', company: 'PT Mitra' };
  await stack.coreApi('/api/partner', { body: { ...partner, job_title: 'CEO', message: 'Hello', consent: 0 } });

  const demos = rowsOf(await exported('demo-requests'));
  expect(demos).toMatchObject([{ product: 'Orca Security', message: 'Two lines,\n"quoted"', consent: 'yes' }]);
  expect(demos[0]?.consent_wording).toMatch(/marketing/i);
  const partners = await exported('partners', '--plain', '--delimiter', ';');
  expect(partners.startsWith('id;')).toBe(true);
  expect(rowsOf(partners)).toMatchObject([{ ...partner, consent: 'no', consented_at: '' }]);
});

test('a long export has every row once and in order', async () => {
  const names = Array.from({ length: CROWD }, (_, index) => `Guest ${index + 1}`);
  const ofOneEvent = rowsOf(await exported('registrations', '--event', crowded.slug));
  expect(ofOneEvent.map((row) => row.full_name)).toEqual(names);
  const ofAll = rowsOf(await exported('registrations'));
  expect(ofAll.map((row) => row.full_name)).toEqual(['陈伟', "Nur'aini", 'Sukarno', ...names]);
  expect(rowsOf(await exported('registrations', '--status', 'Cancelled'))).toHaveLength(1);
});

test('an export that is cut off fails, and leaves no short file', async () => {
  const proxy = await startCuttingProxy(stack, /after=/);
  onTestFinished(proxy.stop);
  const env = { ...stack.env, CORE_API_URL: proxy.url };

  await expectRefusal(stack.cli(['export', 'registrations', '-o', 'cut.xlsx'], { env }), /cut off/);
  expect(readdirSync(stack.directory).filter((name) => name.startsWith('cut.'))).toEqual([]);

  const redirected = ['-c', '"$@" export registrations > cut.csv', 'sh', ...BUILT_COMMAND];
  await expectRefusal(runCommand(['sh'], redirected, { env, cwd: stack.directory }), /cut off/);
  expect(readFileSync(inDirectory('cut.csv'), 'utf8')).toBe('');
});

test('mistakes are named, and overwrite nothing', async () => {
  writeFileSync(inDirectory('kept.csv'), 'mine');
  await expectRefusal(stack.cli(['export', 'partners', '-o', 'kept.csv']), /exists.*--force/);
  expect(readFileSync(inDirectory('kept.csv'), 'utf8')).toBe('mine');
  await expectRefusal(stack.cli(['export', 'partners', '-o', 'nowhere/new.csv']), /no such file or folder/);
  await expectRefusal(
    stack.cli(['export', 'registrations', '--event', `${event.slug}x`, '-o', 'new.csv']),
    new RegExp(`nearest is ${event.slug}`),
  );
  expect(existsSync(inDirectory('new.csv'))).toBe(false);
});

test('a sponsor’s list follows the registration verified last, and has no address that was corrected', async () => {
  const { id, slug } = await stack.publishEvent();
  const add = (name: string, status: string, agreed: boolean, verified: string, endedBy: string | null = null) =>
    stack.query(
      `insert into registrations (event_id, email, status, answers, verified_at, ended_by, fullname, company, job_title)
       values ($1, $2, $3, $4, $5, $6, '', '', '')`,
      [
        id,
        `${name}@example.com`,
        status,
        { sponsor: { label: 'Share', value: agreed, ...(agreed && { given_at: verified }) } },
        verified,
        endedBy,
      ],
    );
  const [earlier, later] = ['2020-01-01T00:00:00Z', '2020-01-02T00:00:00Z'];
  await add('agreed', 'confirmed', true, later);
  await add('agreed', 'cancelled', false, earlier);
  await add('refused', 'confirmed', false, later);
  await add('refused', 'cancelled', true, earlier);
  await add('wrong', 'cancelled', true, later, 'readdress');
  const rows = rowsOf(await exported('registrations', '--event', slug, '--consent', 'sponsor'));
  expect(rows.map(({ email }) => email)).toEqual(['agreed@example.com']);
});
