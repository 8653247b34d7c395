import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { UNSET_OPTIONS } from '#shared/rules/event-options.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { dayIn, eventText, folderWith, operator, publish } from './staff.ts';

let stack: Stack;
beforeAll(async () => void (stack = await startStack({ mode: 'real' })));
afterAll(() => stack?.stop());

const PDF = Buffer.from('%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\n%%EOF\n');
const picture = (background: string) =>
  sharp({ create: { width: 60, height: 40, channels: 3, background } })
    .png()
    .toBuffer();

const PLAIN = {
  title: 'Day',
  description: '<p>About it.</p>',
  event_type: 'offline',
  event_location: 'Hall A',
  event_date: `${dayIn(30)}T02:00:00Z`,
  registration_deadline: `${dayIn(28)}T02:00:00Z`,
};
const post = async (slug: string, fields: object, run = {}) =>
  (await operator(stack, 'POST', '/events', { events: [{ ...PLAIN, slug, ...fields }], ...run })).body;
const fieldsOf = async (slug: string) => (await operator(stack, 'GET', `/events/${slug}/source`)).body.fields;

async function addGuest(slug: string, name: string, status: string, confirmedAt: string | null, answers = {}) {
  await stack.query(
    `insert into registrations (event_id, status, fullname, email, company, job_title, confirmed_at, answers)
     select id, $2, $3::text, $3::text || '@guest.example', 'C', 'J', $4, $5::text::jsonb from events where slug = $1`,
    [slug, status, name, confirmedAt, JSON.stringify(answers)],
  );
}

test('a file with every field is pulled as it was published, and its files last as long as its page', async () => {
  const text = eventText({
    registration_opens: `${dayIn(5)} 10:00`,
    hold: '90 menit',
    visibility: 'unlisted',
    approval: 'yes',
    blocked_domains: '@rival.example',
    business_email_only: true,
    map_url: 'https://maps.example/abc',
    join_url: 'https://meet.example/abc',
    speakers: '[{ name: Architect, role: Host, photo: ./a.png }]',
    partners: '[{ name: Partner, logo: ./b.png, url: https://partner.example/ }]',
    questions: '[{ label: Industry, options: [Banking, Retail], required: true }, { label: Share, type: consent }]',
    materials: '[{ label: Slides, file: ./slides.pdf }, { label: Recording, url: https://video.example/a }]',
    certificate_hours: '3,5',
  });
  const files = { 'all.md': text, 'a.png': await picture('teal'), 'b.png': await picture('red'), 'slides.pdf': PDF };
  const { stdout: previewed } = await publish(stack, 'events', files, '--preview');
  expect((await publish(stack, 'events', files)).stdout).toContain('Published all');
  const { speakers, partners, materials } = await fieldsOf('all');
  const paths = [
    `/media/${speakers[0].photo_id}/320.webp`,
    `/media/${partners[0].logo_id}/320.webp`,
    `/media/${materials[0].file_id}/slides.pdf`,
  ];

  const cwd = await folderWith(stack, {});
  expect((await stack.cli(['events', 'pull', 'all'], { cwd })).stdout).toContain('with 3 pictures and PDFs');
  expect((await stack.cli(['events', 'publish', 'all.md'], { cwd })).stdout).toContain('Unchanged all');
  expect((await operator(stack, 'GET', '/events/all/revisions')).body.data).toHaveLength(1);

  for (const route of ['/api/events/all', `/api/preview/${/preview\/(\S+)/.exec(previewed)?.[1]}`]) {
    const { body } = await stack.coreApi(route);
    expect(body.data).toMatchObject({ hybrid: true, has_materials: true, certificate_hours: 3.5 });
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`${materials[0].file_id}|(?:video|rival|maps|meet)\\.example`));
  }
  expect((await stack.api('/api/content-index')).body.events).toEqual([]);
  expect((await operator(stack, 'GET', '/events')).body.data).toMatchObject([
    { unlisted: true, approval: true, opens_at: `${dayIn(5)}T03:00:00.000Z` },
  ]);

  // With only the event's own row left to keep them, through this release's sweep and the last one's.
  await stack.query(
    `delete from drafts; delete from revisions; update attachments set created_at = '2000-01-01'; delete from media`,
  );
  await post('other', {});
  const served = await Promise.all(paths.map((each) => fetch(stack.url + each)));
  expect(served.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(served[2]?.headers.get('x-robots-tag')).toBe('noindex');
  await operator(stack, 'DELETE', '/events/all');
  for (const each of paths) await expect.poll(async () => (await fetch(stack.url + each)).status).toBe(404);

  const file = path.join(cwd, 'all.md');
  await writeFile(file, (await readFile(file, 'utf8')).replace('hold: 90m\n', '').replace('Host', 'Chair'));
  const { stdout } = await stack.cli(['events', 'publish', file, '--dry-run']);
  expect(stdout).toContain('hold: 90m -> none');
  expect(stdout).toContain('speakers: changes "Architect"');
});

test('a call that leaves a field out leaves it alone, and one that sends it unset clears it', async () => {
  const set = { hold: 60, approval: true, registration_opens: `${dayIn(9)}T00:00:00.000Z`, speakers: [{ name: 'A' }] };
  await post('kept', set);
  expect((await post('kept', {})).data[0]).toMatchObject({ outcome: 'unchanged', version: 1 });
  await post('kept', { title: 'New' });
  expect(await fieldsOf('kept')).toMatchObject({ ...set, title: 'New' });
  expect(
    (await post('kept', { registration_deadline: `${dayIn(8)}T00:00:00Z` })).fields['events.0.registration_deadline'],
  ).toContain('must be after registration_opens');
  await post('kept', UNSET_OPTIONS);
  expect(await fieldsOf('kept')).toMatchObject(UNSET_OPTIONS);
});

test('a changed or removed question keeps its answers, and the publish says so', async () => {
  const [diet, share] = [
    { key: 'diet', label: 'Diet', type: 'text' },
    { key: 'share', label: 'Share with A', type: 'consent' },
  ];
  const answers = { diet: { label: 'Diet', value: 'None' }, share: { label: 'Share with A', value: true } };
  await post('asks', { questions: [diet, share, { key: 'unused', label: 'Unused', type: 'text' }] });
  await addGuest('asks', 'ani', 'confirmed', dayIn(0), answers);
  const notesOf = async (questions: object[]) =>
    (await post('asks', { questions })).data[0].notes.map(({ message }) => message);
  expect(await notesOf([{ ...share, label: 'Share with B' }])).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/"Diet" is removed. No answer is lost/),
      expect.stringMatching(/old words.*a new key/),
    ]),
  );
  expect(await notesOf([{ ...share, label: 'Share with B' }, diet])).toEqual([
    expect.stringContaining('takes over the 1 answer'),
  ]);
  expect(await stack.query(`select answers from registrations where fullname = 'ani'`)).toEqual([{ answers }]);
});

test('a new venue of an approval event is news only to the approved, and a cancellation to all', async () => {
  await post('table', { approval: true });
  await addGuest('table', 'approved', 'confirmed', dayIn(0));
  await addGuest('table', 'asking', 'in_review', null);
  const readersOf = async (fields: object) =>
    (await post('table', fields, { dry_run: true, show_mail: true })).data[0].mail.letters.map(
      ({ readers }) => readers,
    );
  expect(await readersOf({ event_location: 'Hall B' })).toEqual(['confirmed']);
  expect(await readersOf({ event_date: `${dayIn(31)}T02:00:00Z` })).toEqual(['confirmed', 'in_review']);
  expect((await operator(stack, 'POST', '/events/table/cancel', { dry_run: true })).body.mailed).toHaveLength(2);
  expect((await operator(stack, 'GET', '/events')).body.data).toContainEqual(
    expect.objectContaining({ slug: 'table', in_review: 1 }),
  );
});

test('the dry run of an ended event’s first materials shows the mail, and names those who then get it', async () => {
  const past = { event_date: `${dayIn(-3)} 09:00`, registration_deadline: `${dayIn(-4)} 09:00` };
  await post('over', { event_date: `${dayIn(-3)}T02:00:00Z`, registration_deadline: `${dayIn(-4)}T02:00:00Z` });
  await addGuest('over', 'came', 'confirmed', dayIn(-5));
  await addGuest('over', 'imported', 'confirmed', dayIn(-1));
  const files = {
    'over.md': eventText({ ...past, materials: '[{ label: Recording, url: https://video.example/b }]' }),
  };
  const { stdout } = await publish(stack, 'events', files, '--dry-run');
  expect(stdout).toMatch(/1 person would be mailed the materials:\s+came@guest.example\s+The mail:.*video.example\/b/s);
  const materials = [{ label: 'Recording', url: 'https://video.example/b' }];
  const times = { event_date: `${dayIn(-3)}T02:00:00Z`, registration_deadline: `${dayIn(-4)}T02:00:00Z` };
  expect((await post('over', { ...times, materials }, { show_mail: true })).data[0].mail.people).toBe(1);
  await expect.poll(() => stack.mailbox.to('came@guest.example'), { timeout: 20_000 }).toHaveLength(1);
  expect((await post('over', { ...times, materials, title: 'New' }, { show_mail: true })).data[0].mail.people).toBe(0);
});

test('turning approval on says how many will not be reviewed', async () => {
  await post('now-reviewed', {});
  await addGuest('now-reviewed', 'early', 'confirmed', '2020-01-01');
  const { data } = await post('now-reviewed', { approval: true }, { dry_run: true });
  expect(data[0].notes).toEqual([
    { field: 'approval', message: expect.stringContaining('The 1 person who already has') },
  ]);
});
