import { lockContent } from '../publishing/change-content.ts';
import type { Core } from '../core.ts';
import type { Db, Tx } from '../db/schema.ts';
import { saveEvent } from '../events/save-event.ts';
import { saveMaster } from '../media/store.ts';
import { saveArticles } from '../news/save-articles.ts';
import { addRevisions } from '../publishing/revisions.ts';
import { articleValues, eventValues } from '../publishing/row-values.ts';
import { fingerprintOfSent } from '../translations/decide-translations.ts';
import { matchWords } from '../translations/match-words.ts';
import { readOriginal } from '../translations/originals.ts';
import { storeTranslation } from '../translations/stored.ts';
import { addPlaceholders } from './placeholders.ts';
import type { Samples } from './read-samples.ts';

const MARKER = 'samples_seeded';

/** For the events that show the nearly full and the full state. */
const SEATS_LEFT_FREE: Record<string, number> = { 'kubernetes-hardening-workshop': 3, 'ciso-roundtable': 0 };

/** True once in a database's life. */
export async function claimSeeding(tx: Tx): Promise<boolean> {
  const claimed = await tx
    .insertInto('markers')
    .values({ name: MARKER })
    .onConflict((conflict) => conflict.doNothing())
    .returning('name')
    .executeTakeFirst();
  return claimed !== undefined;
}

async function isNewDatabase(db: Db): Promise<boolean> {
  const { used } = await db
    .selectNoFrom((eb) =>
      eb
        .or([
          eb.exists(eb.selectFrom('markers').select('name').where('name', '=', MARKER)),
          eb.exists(eb.selectFrom('events').select('id')),
          eb.exists(eb.selectFrom('articles').select('id')),
        ])
        .as('used'),
    )
    .executeTakeFirstOrThrow();
  return !used;
}

async function seedTranslation(tx: Tx, { kind, ...item }: Samples['translations'][number]): Promise<void> {
  function refuse(field: string, message: string): never {
    throw new Error(`The translation of the sample ${item.fields.slug} is faulty: ${field}: ${message}`);
  }
  const original = (await readOriginal(tx, kind, item.fields.slug)) ?? refuse('translates', 'There is no such sample.');
  const translation = matchWords(kind, item.fields, item, { original, earlier: null, refuse });
  const stamp = { version: 1, author: null, fingerprint: fingerprintOfSent(item) };
  await storeTranslation(tx, kind, { original, translation, item }, stamp);
}

/** Adds the sample events and articles, unless the database has content or has had them before. */
export async function seedSamples({ db, site, log }: Core): Promise<void> {
  if (!(await isNewDatabase(db))) return;
  // Only the first start needs the file reader.
  const { readSamples } = await import('./read-samples.ts');
  const { events, articles, translations, images } = await readSamples(site.timeZone, new Date());
  await db.transaction().execute(async (tx) => {
    await lockContent(tx);
    if (!(await isNewDatabase(tx)) || !(await claimSeeding(tx))) return;
    for (const image of images) await saveMaster(tx, image);
    for (const { fields, html } of events) {
      const { event } = await saveEvent(tx, { ...eventValues(fields, html), sample: true }, site.timeZone);
      const free = SEATS_LEFT_FREE[event.slug];
      if (free !== undefined) await addPlaceholders(tx, event.id, (event.max_participants ?? 0) - free);
    }
    await saveArticles(
      tx,
      articles.map(({ fields, html }) => articleValues(fields, html)),
      { sample: true },
    );
    await addRevisions(tx, 'events', events, () => ({ version: 1, author: null }));
    await addRevisions(tx, 'news', articles, () => ({ version: 1, author: null }));
    for (const translation of translations) await seedTranslation(tx, translation);
    log.info({ events: events.length, articles: articles.length }, 'Added the sample content');
  });
}
