import { sql, type SelectQueryBuilder } from 'kysely';
import type { Article, ContentIndexAnswer } from '#shared/contracts/answers.ts';
import type { Language } from '#shared/language.ts';
import { mediaPath } from '#shared/rules/media.ts';
import { SLUG_PATTERN } from '#shared/rules/slug.ts';
import type { ArticleRow, Db, Tables } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { COVER_SIZE, coverSizeFields, type WithCoverSize } from '../media/cover-size.ts';
import { languageField } from '../translations/words.ts';
import { Catalogue } from './catalogue.ts';

const IS_VISIBLE = sql<boolean>`published and publish_date <= now()`;

type Shown = Omit<ArticleRow, 'published' | 'sample' | 'translation' | 'created_at' | 'updated_at'> & WithCoverSize;

export function asArticle(row: Shown): Article {
  const { id, slug, title, image_id, content, category, category_slug } = row;
  const image = image_id && mediaPath(image_id);
  return {
    id,
    slug,
    title,
    image,
    content,
    category,
    category_slug,
    publish_date: row.publish_date.toISOString(),
    ...coverSizeFields(row),
    ...languageField(row.language),
  };
}

/** Chosen in SQL, so that only one of the two texts is ever fetched. */
function visibleIn(db: Db, language: Language): SelectQueryBuilder<Tables, 'articles', Shown> {
  const words = <Name extends 'title' | 'content' | 'category' | 'language'>(name: Name) =>
    sql<ArticleRow[Name]>`
      coalesce(case when language <> ${language} then translation ->> ${sql.lit(name)} end, ${sql.ref(name)})`.as(name);
  return db
    .selectFrom('articles')
    .select(['id', 'slug', 'image_id', 'category_slug', 'publish_date', COVER_SIZE])
    .select([words('title'), words('content'), words('category'), words('language')])
    .where(IS_VISIBLE);
}

async function loadCatalogue(db: Db): Promise<Catalogue> {
  const time = sql<number>`(extract(epoch from publish_date) * 1000)::float8`.as('time');
  return new Catalogue(
    await db
      .selectFrom('articles')
      .select(['id', time, 'category', 'category_slug', 'language'])
      .select(sql<string | null>`translation ->> 'category'`.as('translated_category'))
      .where('published', '=', true)
      .execute(),
  );
}

/**
 * Never stale, in any process: a trigger changes `news_version` with every change to the articles, and each call
 * looks at it. `now` is the database's.
 */
export function createCatalogueSource(db: Db): () => Promise<{ catalogue: Catalogue; now: number }> {
  let held: { version: string | null; loading: Promise<Catalogue> } | undefined;
  return async () => {
    const { version, now } = await db
      .selectNoFrom((eb) => [
        NOW.as('now'),
        eb.selectFrom('markers').select('value').where('name', '=', 'news_version').as('version'),
      ])
      .executeTakeFirstOrThrow();
    if (held?.version !== version) held = { version, loading: loadCatalogue(db) };
    try {
      return { catalogue: await held.loading, now: now.getTime() };
    } catch (error) {
      held = undefined;
      throw error;
    }
  };
}

/** In the order of `ids`. */
export async function articlesWithIds(db: Db, ids: number[], language: Language): Promise<Article[]> {
  if (ids.length === 0) return [];
  const rows = await visibleIn(db, language).where('id', 'in', ids).execute();
  return rows.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map(asArticle);
}

export async function articleWithSlug(db: Db, slug: string, language: Language): Promise<Article | undefined> {
  if (!SLUG_PATTERN.test(slug)) return undefined;
  const row = await visibleIn(db, language).where('slug', '=', slug).executeTakeFirst();
  return row && asArticle(row);
}

/** Every article and listed event that has a page. */
export async function contentIndex(db: Db): Promise<ContentIndexAnswer> {
  const events = await db
    .selectFrom('events')
    .select(['slug', 'updated_at'])
    .where('published', '=', true)
    .where('visibility', '=', 'listed')
    .orderBy('event_date', 'desc')
    .execute();
  const articles = await db
    .selectFrom('articles')
    .select(['slug', sql<Date>`greatest(updated_at, publish_date)`.as('updated_at')])
    .where(IS_VISIBLE)
    .orderBy('publish_date', 'desc')
    .execute();
  const entries = (rows: typeof events): ContentIndexAnswer['events'] =>
    rows.map(({ slug, updated_at }) => ({ slug, updated_at: updated_at.toISOString() }));
  return { status: true, events: entries(events), articles: entries(articles) };
}
