import { readFile } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { dayIn, eventText, folderWith, operator, publish } from './staff.ts';

let stack: Stack;
beforeAll(async () => void (stack = await startStack({ mode: 'real' })));
afterAll(() => stack?.stop());

const read = async (route: string) => (await stack.coreApi(`/api${route}`)).body.data;
const text = (words: string) => ({ format: 'markdown', text: words });
const consent = (label: string) => [{ key: 'share', label, type: 'consent' }];
const EVENT = {
  title: 'Day',
  source: text('About it.'),
  event_type: 'offline',
  event_location: 'Hall A',
  event_date: `${dayIn(30)}T02:00:00Z`,
  registration_deadline: `${dayIn(28)}T02:00:00Z`,
  questions: consent('Share with A'),
};
const WORDS = {
  title: 'Hari',
  source: text('Tentang acara.'),
  event_location: 'Aula A',
  questions: [{ key: 'share', label: 'Bagikan ke A' }],
};
const send = async (slug: string, event: object | null, words: object | null, run = {}) =>
  (
    await operator(stack, 'POST', '/events', {
      events: event ? [{ ...EVENT, slug, ...event }] : [],
      translations: words ? [{ ...WORDS, translates: slug, ...words }] : [],
      ...run,
    })
  ).body;
const stateOf = async (slug: string) =>
  (await operator(stack, 'GET', '/events')).body.data.find((event: { slug: string }) => event.slug === slug)
    .translation;

const ORIGINAL = eventText({
  join_url: 'https://meet.example/room',
  speakers: '[{ name: Architect, role: Host }]',
  questions: '[{ label: Industry, options: [Banking, Retail] }]',
});

test('files in any order give one event in two languages, which is pulled as it was and keeps its pictures', async () => {
  const translation = `---
translates: forum
language: id
title: Hari Cloud
speakers: [{ name: Architect, role: Pemandu }]
questions:
  - { key: industry, label: Industri, options: [Perbankan, Ritel] }
---
![Aula](hall.png)`;
  const picture = await sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const { stdout } = await publish(stack, 'events', { 'a.md': translation, 'forum.md': ORIGINAL, 'hall.png': picture });
  expect(stdout).toMatch(/Published forum in Indonesian: \S+\/id\/events\/forum/);

  const [english, indonesian] = [await read('/events/forum'), await read('/events/forum?language=id')];
  expect(english).toMatchObject({ title: 'Cloud Day', id: indonesian.id });
  expect(english).not.toHaveProperty('language');
  expect(indonesian).toMatchObject({
    language: 'id',
    title: 'Hari Cloud',
    speakers: [{ name: 'Architect', role: 'Pemandu' }],
    questions: [{ label: 'Industri', options: ['Banking', 'Retail'], option_labels: ['Perbankan', 'Ritel'] }],
  });
  expect(await read('/events/active?language=id')).toContainEqual(indonesian);

  const cwd = await folderWith(stack, {});
  await stack.cli(['events', 'pull', 'forum'], { cwd });
  expect(await readFile(path.join(cwd, 'forum.id.md'), 'utf8')).toContain('Banking: Perbankan');
  expect((await stack.cli(['events', 'publish', '.'], { cwd })).stdout).toMatch(
    /Unchanged forum:.*Unchanged forum in/s,
  );

  await stack.query(`update media set created_at = now() - interval '2 days'`);
  await stack.query(`update events set description = '<p>By an earlier release.</p>' where slug = 'forum'`);
  await send('sweeper', {}, null);
  const address = stack.url + /\/media\/[^" ]+/.exec(indonesian.description)?.[0];
  expect((await fetch(address)).status).toBe(200);

  await stack.cli(['events', 'unpublish', 'forum', '--translation']);
  expect(await read('/events/forum?language=id')).toMatchObject({ title: 'Cloud Day' });
  await expect.poll(async () => (await fetch(address)).status).toBe(404);
});

test('a faulty translation is refused by file and line, and its original is not published either', async () => {
  const attempt = async (lines: string) =>
    (
      await publish(stack, 'events', {
        'faulty.md': ORIGINAL,
        'id.md': `---\ntranslates: faulty\ntitle: Hari\n${lines}`,
      })
    ).stderr;
  expect(await attempt('max_participants: 5\n---\nTeks')).toMatch(
    /id\.md:4: max_participants: A translation holds only words/,
  );
  const said = await attempt(`language: en
questions:
  - key: industry
    label: Industri
    options:
      Banking: Perbankan
      Mining: Tambang
  - { key: size, label: Ukuran }
---
Teks

https://meet.example/room`);
  expect(said).toMatch(/id\.md:4: language: The original is in English too/);
  expect(said).toMatch(/id\.md:\d+: questions: The original has no option "Mining"/);
  expect(said).toMatch(/id\.md:11: questions: The original has no question with the key "size"/);
  expect(said).toMatch(/id\.md:15: body: The text shows the join link/);
  expect(await read('/events/faulty')).toBeUndefined();
  expect((await send('nowhere', null, {})).error).toContain('No event is published as "nowhere"');
});

test('a reworded consent or venue is not shown in its older translation, until that is changed or checked', async () => {
  await send('consent', {}, {});
  await send('consent', { max_participants: 5, event_date: `${dayIn(31)}T02:00:00Z` }, null);
  expect(await stateOf('consent')).toEqual({ language: 'id', outdated: false });

  const reworded = { questions: consent('Share with A and B'), event_location: 'Hall B' };
  expect((await send('consent', reworded, {})).translations).toMatchObject([{ outcome: 'unchanged', outdated: true }]);
  await send('consent', null, { title: 'Hari Baru' });
  expect(await read('/events/consent?language=id')).toMatchObject({
    title: 'Hari Baru',
    event_location: 'Hall B',
    questions: [{ label: 'Share with A and B' }],
  });
  expect(await stateOf('consent')).toMatchObject({ outdated: true });

  await send('consent', null, { checked: true });
  expect(await read('/events/consent?language=id')).toMatchObject({
    event_location: 'Aula A',
    questions: [{ label: 'Bagikan ke A' }],
  });
  expect(await stateOf('consent')).toMatchObject({ outdated: false });
});

test('a preview is under /id, stores nothing, and keeps an approval event’s venue secret', async () => {
  const { translations } = await send('secret', { approval: true }, {}, { dry_run: true, preview: true });
  const token = /\/id\/preview\/(.+)/.exec(translations[0].preview_url)?.[1];
  expect(await read(`/preview/${token}?language=id`)).toMatchObject({ title: 'Hari', event_location: null });
  expect(await read('/events/secret')).toBeUndefined();

  await send('secret', { approval: true }, {});
  const calendar = await (await fetch(`${stack.url}/api/events/secret/calendar.ics?language=id`)).text();
  expect(calendar).toContain('SUMMARY:Hari');
  expect(calendar + JSON.stringify(await read('/events/secret?language=id'))).not.toContain('Aula A');
});

test('a translation is not overwritten by an older copy, nor left in its original’s language', async () => {
  await send('versions', {}, {});
  await send('versions', null, { title: 'Dua', version: 1 });
  expect(await send('versions', null, { title: 'Tiga', version: 1 })).toMatchObject({ reason: 'version_conflict' });
  await stack.query(`update revisions set author = 'sari@example.com' where translated`);
  expect(await send('versions', null, { title: 'Tiga' })).toMatchObject({ reason: 'edited_in_console' });
  expect((await send('versions', null, { title: 'Tiga', overwrite: true })).translations).toMatchObject([
    { version: 3 },
  ]);
  expect((await operator(stack, 'GET', '/events/versions/revisions')).body.data).toHaveLength(1);
  expect((await send('versions', { language: 'id' }, null)).error).toContain('Its translation is in Indonesian');
});

test('an Indonesian article is translated into English, under one category address', async () => {
  const article = {
    slug: 'kunci',
    title: 'Kunci',
    category: 'Catatan',
    publish_date: '2020-01-01T00:00:00Z',
    source: text('Teks.'),
  };
  await operator(stack, 'POST', '/news', { articles: [{ ...article, language: 'id' }] });
  expect(await read('/blog/kunci')).toMatchObject({ title: 'Kunci', language: 'id' });

  const translations = [{ translates: 'kunci', title: 'Keys', category: 'Notes', source: text('Text.') }];
  await operator(stack, 'POST', '/news', { articles: [article], translations });
  const [english] = await read('/blog?category_slug=catatan');
  expect(english).toMatchObject({ title: 'Keys', content: expect.stringContaining('Text.'), category: 'Notes' });
  expect(english).not.toHaveProperty('language');
  expect(await read('/blog/kunci?language=id')).toMatchObject({ title: 'Kunci', language: 'id' });
  expect(await read('/blog_category')).toContainEqual({ title: 'Notes', slug: 'catatan' });
  expect(await read('/blog_category?language=id')).toContainEqual({ title: 'Catatan', slug: 'catatan' });
});

test('a restore brings back a translation with its source', async () => {
  await send('kept', {}, {});
  const file = path.join(stack.directory, 'translated.backup');
  await stack.cli(['backup', file]);
  await operator(stack, 'DELETE', '/events/kept?translation=true');
  expect(await stack.cli(['restore', file, '--replace'])).toMatchObject({ code: 0 });
  expect(await read('/events/kept?language=id')).toMatchObject({ title: 'Hari' });
  expect((await operator(stack, 'GET', '/events/kept/source?translation=true')).body.source.text).toBe(
    'Tentang acara.',
  );
});
