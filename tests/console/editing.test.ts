import { readFile } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { signIn, type SignedIn } from '#tests/harness/console.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { paragraph, picture, run, wordDocument } from '#tests/harness/word-document.ts';
import { articleText, dayIn, folderWith, operator, publish } from '#tests/publishing/staff.ts';

let stack: Stack;
let one: SignedIn;
let other: SignedIn;
beforeAll(async () => {
  stack = await startStack({ mode: 'real', webs: 0, console: true });
  [one, other] = [await signIn(stack, 'marketing'), await signIn(stack, 'marketing')];
});
afterAll(() => stack.stop());

const source = (text: string) => ({ format: 'markdown', text });
const save = (who: SignedIn, page: string, text: string, more = {}) =>
  who.call('POST', `${page}/draft`, {
    fields: {},
    source: source(text),
    version: 0,
    working_copy: who === one ? 'one' : 'other',
    counter: 1,
    ...more,
  });
const editing = async (page: string) => (await one.call('GET', `${page}/editing`)).body;
const article = (slug: string, text: string, more = {}) => ({
  articles: [
    {
      slug,
      title: 'Keys',
      category: 'Notes',
      publish_date: '2020-01-01T00:00:00+07:00',
      source: source(text),
      ...more,
    },
  ],
});
const logged = (slug: string) =>
  stack.query('select staff_email, action from audit_log where page_slug = $1 order by id', [slug]);

test('a draft with no fields is saved, listed and pulled', async () => {
  expect((await save(one, '/events/bare', 'Half a thought')).status).toBe(200);
  const listed = await stack.cli(['events', 'list', '--status', 'all']);
  expect(listed.stdout).toMatch(/^bare +draft /m);
  const cwd = await folderWith(stack, {});
  await stack.cli(['events', 'pull', 'bare', '--draft'], { cwd });
  expect(await readFile(path.join(cwd, 'bare.md'), 'utf8')).toMatch(/draft: true\n---\n\nHalf a thought\n$/);
  expect(await logged('bare')).toEqual([]);
});

test('one editor’s late and repeated saves never collide, and the newest stays', async () => {
  const answers = await Promise.all(
    [3, 1, 4, 4, 2].map((counter) => save(one, '/news/own', `Save ${counter}`, { counter })),
  );
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
  await save(one, '/news/own', 'Late', { counter: 2 });
  expect((await editing('/news/own')).draft.source.text).toBe('Save 4');
});

test('of two editors at once, one is refused until they have seen the other’s draft', async () => {
  await one.call('POST', '/news', article('both', 'Live'));
  const answers = await Promise.all([one, other].map((who) => save(who, '/news/both', who.email, { version: 1 })));
  expect(answers.map(({ body }) => body.reason ?? 'saved').toSorted((a, b) => a.localeCompare(b))).toEqual([
    'draft_conflict',
    'saved',
  ]);
  const { draft, page } = await editing('/news/both');
  expect([draft.source.text, page.source.text]).toEqual([draft.author, 'Live']);

  const [winner, loser] = draft.author === one.email ? [one, other] : [other, one];
  expect((await save(loser, '/news/both', 'Chosen', { replaces: draft.id })).status).toBe(200);
  expect((await save(winner, '/news/both', 'More', { counter: 2 })).body.reason).toBe('draft_conflict');
});

test('a new page takes the place of no other', async () => {
  await operator(stack, 'POST', '/news', article('taken', 'From a file'));
  expect((await save(one, '/news/taken', 'New', { is_new: true })).body.reason).toBe('slug_taken');
  expect((await one.call('POST', '/news', article('taken', 'New', { version: 0 }))).body.reason).toBe(
    'version_conflict',
  );
  expect((await save(one, '/news/latest', 'New', { is_new: true })).body.fields).toHaveProperty('slug');
});

test('a file with no version is refused only over an edit made in the console, and says how to go on', async () => {
  const file = (...flags: string[]) =>
    publish(stack, 'news', { 'keys.md': articleText({}, 'From the file') }, ...flags);
  const script = async (text: string, more = {}) =>
    (await operator(stack, 'POST', '/news', article('keys', text, more))).body.reason;
  await script('First');
  await one.call('DELETE', '/news/keys');
  await one.call('POST', '/news', article('keys', 'First', { version: 1 }));
  expect(await script('Bringing it back was no edit')).toBeUndefined();

  await one.call('POST', '/news', article('keys', 'Edited', { version: 3 }));
  expect((await file()).stderr).toMatch(new RegExp(`edited in the console by ${one.email}.*Pull it.*--overwrite`));
  expect((await file('--overwrite')).stdout).toContain('Updated');
  expect(await script('Again')).toBeUndefined();
  const { data } = (await one.call('GET', '/news/keys/revisions')).body;
  expect(data.map(({ author }) => author)).toEqual([null, null, one.email, null, null, null]);

  await save(one, '/news/keys', 'In hand', { version: 6 });
  expect(await script('A file’s draft', { draft: true })).toBe('edited_in_console');
  await one.call('DELETE', '/news/keys/draft');
  expect((await logged('keys')).slice(0, 2)).toEqual([
    { staff_email: null, action: 'page.published' },
    { staff_email: one.email, action: 'page.taken_down' },
  ]);
  expect((await logged('keys')).at(-1)).toEqual({ staff_email: one.email, action: 'page.draft_discarded' });
});

test('a trial shows the mail that is then sent, and nothing of any guest', async () => {
  const event = {
    slug: 'day',
    title: 'Day',
    event_type: 'offline',
    event_location: 'Hall A',
    max_participants: 2,
    waitlist: true,
    event_date: `${dayIn(30)}T02:00:00Z`,
    registration_deadline: `${dayIn(20)}T02:00:00Z`,
    source: source('Text'),
  };
  await one.call('POST', '/events', { events: [event] });
  await stack.query(`
    insert into registrations (event_id, status, fullname, email, company, job_title, confirmed_at)
    select id, case when n < 3 then 'confirmed' else 'waiting' end, 'Guest ' || n, 'guest' || n || '@example.com', 'Co', 'Role', case when n < 3 then now() end
    from events, generate_series(1, 5) n where slug = 'day'`);
  expect((await one.call('GET', '/events')).body.data).toMatchObject([{ confirmed: 2, pending: 0, waiting: 3 }]);

  const change = (fields: object, dry_run = true) =>
    one.call('POST', '/events', { events: [{ ...event, ...fields, version: 1 }], dry_run, show_mail: true });
  expect((await change({ title: 'New' })).body.data[0].mail).toEqual({ people: 0, letters: [] });
  expect((await change({ max_participants: 3 })).body.data[0].mail).toMatchObject({
    people: 1,
    letters: [{ readers: 'offered' }],
  });
  const { body } = await change({ event_location: 'Hall B', max_participants: 3 });
  const { people, letters } = body.data[0].mail;
  expect([people, ...letters.map(({ readers, count }) => `${count} ${readers}`)]).toEqual([
    5,
    '2 confirmed',
    '3 waiting',
    '1 offered',
  ]);
  const cancelling = await one.call('POST', '/events/day/cancel', { dry_run: true, show_mail: true });
  expect(cancelling.body.mail).toMatchObject({ people: 5, letters: [{ subject: 'Cancelled: Day' }] });
  expect(JSON.stringify([body, cancelling.body])).not.toMatch(/guest ?\d|\/events\/(?:confirm|cancel)\//i);
  expect(await logged('day')).toHaveLength(1);

  await change({ event_location: 'Hall B' }, false);
  const sent = await stack.mailbox.waitFor('guest1@example.com');
  expect(sent.subject).toBe(letters[0].subject);
  expect(sent.text).toContain(letters[0].paragraphs.join('\n\n').replace('[their name]', 'Guest 1'));
  await one.call('POST', '/events/day/cancel', {});
  expect((await logged('day')).at(-1)).toEqual({ staff_email: one.email, action: 'event.cancelled' });
});

test('a Word document is read, and its picture outlives a sweep for as long as a draft has it', async () => {
  const png = await sharp({ create: { width: 40, height: 20, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const document = await wordDocument([paragraph(run('Bold', '<w:b/>')), paragraph(picture('a.png'))], {
    pictures: { 'a.png': png },
  });
  const { html, files } = (await one.call('POST', '/documents', document)).body;
  expect(html).toContain('<strong>Bold</strong>');
  await save(one, '/news/word', '', { source: { format: 'html', text: html, files } });
  await stack.query(`update media set created_at = now() - interval '1 day'`);
  await one.call('DELETE', '/samples');
  const [{ id }] = Object.values<{ id: string }>(files) as [{ id: string }];
  expect((await one.call('GET', `/files/${id}`)).headers.get('content-type')).toBe('image/webp');

  const refused = await one.call('POST', '/documents', Buffer.from('not a document'));
  expect([refused.status, refused.body.error]).toEqual([400, expect.stringContaining('Word')]);
});
