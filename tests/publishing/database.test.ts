import { pino } from 'pino';
import { Registry } from 'prom-client';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Core } from '#server/core/core.ts';
import { migrate } from '#server/core/db/migrate.ts';
import { openPostgres } from '#server/core/db/postgres.ts';
import { removeUnusedFiles, saveMaster } from '#server/core/media/store.ts';
import { saveArticles } from '#server/core/news/save-articles.ts';
import { readSamples } from '#server/core/samples/read-samples.ts';
import { removeSamples } from '#server/core/samples/remove-samples.ts';
import { seedSamples } from '#server/core/samples/seed-samples.ts';
import { readSettings } from '#server/platform/config/settings.ts';
import { siteOf } from '#server/platform/config/site.ts';
import { createDatabase } from '#tests/harness/postgres.ts';

let core: Core;
beforeAll(async () => {
  const [log, settings] = [pino({ level: 'silent' }), readSettings({})];
  const { db } = openPostgres((await createDatabase()).url, 4, log);
  await migrate(db);
  core = { db, log, settings, site: siteOf(settings), registry: new Registry(), appSecret: '' };
});
afterAll(() => core.db.destroy());

const idsIn = async (table: 'registrations' | 'events' | 'articles' | 'media') =>
  (await core.db.selectFrom(table).select('id').orderBy('id').execute()).map((row) => row.id);

test('two starts at once seed the samples once, and a start after their removal not at all', async () => {
  await Promise.all([seedSamples(core), seedSamples(core)]);
  expect(await idsIn('registrations')).toHaveLength(21 + 12);
  await removeSamples(core, {});
  await seedSamples(core);
  expect([...(await idsIn('events')), ...(await idsIn('articles'))]).toEqual([]);
});

test('sample dates follow the day of seeding and keep their time of day', async () => {
  const written = await readSamples('Asia/Jakarta', new Date('2027-01-01T00:00:00+07:00'));
  const later = await readSamples('Asia/Jakarta', new Date('2028-01-01T23:30:00+07:00'));
  const daysLater = later.events.map(
    (event, index) =>
      (Date.parse(event.fields.event_date) - Date.parse(written.events[index].fields.event_date)) / 86_400_000,
  );
  expect(new Set(daysLater)).toEqual(new Set([365]));
});

test('an image is swept away only when nothing uses it and it was not just uploaded', async () => {
  const [cover, inText, unused, fresh] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(32));
  const store = (id: string) => saveMaster(core.db, { id, bytes: Buffer.of(0), width: 1, height: 1 });
  await Promise.all([cover, inText, unused].map(store));
  await core.db
    .updateTable('media')
    .set({ created_at: new Date(0) })
    .execute();
  await store(fresh);
  const content = `<img src="/media/${inText}/960.webp">`;
  const article = { slug: 'a', title: 'A', category: 'A', publish_date: new Date(), content, image_id: cover };
  await core.db.transaction().execute((tx) => saveArticles(tx, [article]));

  await removeUnusedFiles(core.db);
  expect(await idsIn('media')).toEqual([cover, inText, fresh]);
});
