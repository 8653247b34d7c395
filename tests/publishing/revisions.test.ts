import { sql } from 'kysely';
import { pino } from 'pino';
import { Registry } from 'prom-client';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { compile } from '#server/core/content/text/compile.ts';
import { migrate } from '#server/core/db/migrate.ts';
import { openPostgres } from '#server/core/db/postgres.ts';
import { saveMaster } from '#server/core/media/store.ts';
import { lockContent } from '#server/core/publishing/change-content.ts';
import { publishArticles } from '#server/core/publishing/manage-articles.ts';
import { publishEvents } from '#server/core/publishing/manage-events.ts';
import { forgetOldTexts } from '#server/core/publishing/old-texts.ts';
import { fingerprintOf } from '#server/core/publishing/pages.ts';
import { listRevisions, readSource } from '#server/core/publishing/read-source.ts';
import type { Publisher } from '#server/core/publishing/render-item.ts';
import { readSettings } from '#server/platform/config/settings.ts';
import { siteOf } from '#server/platform/config/site.ts';
import { articleContentSchema, eventContentSchema } from '#shared/contracts/operator-content.ts';
import { UNSET_OPTIONS } from '#shared/rules/event-options.ts';
import { createDatabase } from '#tests/harness/postgres.ts';

const FOR_REAL = { dry_run: false, preview: false };
const DAY = 86_400_000;

let core: Publisher;
beforeAll(async () => {
  const [log, settings] = [pino({ level: 'silent' }), readSettings({})];
  const { db } = openPostgres((await createDatabase()).url, 4, log);
  await migrate(db);
  const parts = { db, log, settings, site: siteOf(settings), registry: new Registry(), appSecret: 'secret' };
  core = { ...parts, compile: async (text) => compile({ ...text, origin: 'https://site.example' }) };
});
afterAll(() => core.db.destroy());

async function publish(slug: string, text: string, more = {}, run = FOR_REAL) {
  const fields = { slug, title: 'T', category: 'C#', publish_date: '2020-01-01T07:00:00+07:00' };
  const article = articleContentSchema.parse({ ...fields, source: { format: 'markdown', text }, ...more });
  return (await publishArticles(core, { pages: [article], translations: [] }, run)).data[0];
}
const versionsOf = async (slug: string) => (await listRevisions(core.db, 'news', slug)).map(({ version }) => version);
const sourceOf = async (slug: string, version?: number) =>
  (await readSource(core.db, 'news', slug, { version })).source;
const query = async (statement) => (await statement.execute(core.db)).rows;

test('an unchanged file is published while every lock that a change needs is held', async () => {
  const event = {
    slug: 'day',
    title: 'Day',
    event_type: 'offline',
    event_location: 'Jakarta',
    source: { format: 'markdown', text: 'Hi' },
  };
  const times = { event_date: '2099-01-02T00:00:00Z', registration_deadline: '2099-01-01T00:00:00Z' };
  const both = async () => [
    await publish('same', 'Text'),
    ...(
      await publishEvents(
        core,
        { pages: [eventContentSchema.parse({ ...event, ...times })], translations: [] },
        FOR_REAL,
      )
    ).data,
  ];
  await both();
  await core.db.transaction().execute(async (tx) => {
    await sql`lock table events, articles, revisions, drafts, media in exclusive mode`.execute(tx);
    await lockContent(tx);
    expect(await both()).toMatchObject([
      { outcome: 'unchanged', version: 1 },
      { outcome: 'unchanged', version: 1 },
    ]);
  });
});

test('HTML that an earlier release wrote is its own source, and is kept when it is replaced', async () => {
  const html = '<h2>It&#39;s old</h2>';
  await query(
    sql`insert into articles (slug, title, content, category, category_slug, publish_date) values ('old', 'T', ${html}, 'C++', 'c', '2020-01-01Z')`,
  );
  expect(await sourceOf('old')).toEqual({ format: 'html', text: html, files: {} });
  expect(await publish('old', '', { category: 'C++', version: 1, source: await sourceOf('old') })).toMatchObject({
    outcome: 'unchanged',
    version: 1,
  });

  await publish('old', 'New', { category: 'C++' });
  await query(sql`update articles set content = '<p>During an upgrade</p>' where slug = 'old'`);
  await expect(publish('old', 'Newer', { version: 2 })).rejects.toThrow('at version 3');
  await publish('old', 'Newer', { category: 'C++' });
  const texts = await Promise.all(
    (await versionsOf('old')).map(async (version) => (await sourceOf('old', version)).text),
  );
  expect(texts).toEqual(['Newer', '<p>During an upgrade</p>', 'New', html]);
  expect(await query(sql`select category_slug from articles where slug = 'old'`)).toEqual([{ category_slug: 'c' }]);
});

test('the last fifty revisions are kept', async () => {
  for (let edit = 1; edit <= 52; edit++) await publish('busy', `Edit ${edit}`);
  const versions = await versionsOf('busy');
  expect([versions.length, versions[0], versions.at(-1)]).toEqual([50, 52, 3]);
});

test('a revision and a preview keep their pictures, from an earlier release’s sweep too, until they are forgotten', async () => {
  const [earlier, previewed, current] = ['a', 'b', 'c'].map((digit) => digit.repeat(32));
  for (const id of [earlier, previewed, current])
    await saveMaster(core.db, { id, bytes: Buffer.of(0), width: 1, height: 1 });
  await publish('covered', 'Text', { image_id: earlier });
  await publish('covered', 'Text', { image_id: current });
  await publish('covered', 'Text', { image_id: previewed }, { dry_run: true, preview: true });
  const stored = async () => (await query(sql`select id from media order by id`)).map(({ id }) => id);

  await query(sql`update media set created_at = '2020-01-01'`);
  await query(sql`delete from media where id not in (select image_id from articles where image_id is not null)`);
  await forgetOldTexts(core.db, DAY);
  expect(await stored()).toEqual([earlier, previewed, current]);

  await query(sql`update revisions set created_at = created_at - interval '25 hours'`);
  await query(sql`update drafts set expires_at = expires_at - interval '25 hours'`);
  await forgetOldTexts(core.db, undefined);
  expect(await stored()).toEqual([earlier, current]);
  await forgetOldTexts(core.db, DAY);
  expect([await stored(), await versionsOf('covered')]).toEqual([[current], [2]]);
});

test('fields that are not set leave the fingerprint of a page from before they existed', () => {
  const fields = { slug: 'day', title: 'Day', image_id: null, waitlist: true };
  expect(fingerprintOf({ ...fields, ...UNSET_OPTIONS }, 'html')).toBe(fingerprintOf(fields, 'html'));
  expect(fingerprintOf({ ...fields, visibility: 'unlisted' }, 'html')).not.toBe(fingerprintOf(fields, 'html'));
});
