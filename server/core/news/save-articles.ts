import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { ArticleRow, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { withCategories } from './categories.ts';

const COMPARED_FIELDS = ['title', 'language', 'content', 'category', 'publish_date', 'image_id', 'published'] as const;
const ROWS_PER_STATEMENT = 200;

export type ArticleValues = Pick<
  ArticleRow,
  'slug' | 'title' | 'language' | 'content' | 'category' | 'publish_date' | 'image_id'
>;
type ArticleColumns = ArticleValues & Pick<ArticleRow, 'category_slug' | 'published' | 'sample'>;

export type SavedArticle = {
  before: ArticleRow | undefined;
  after: ArticleColumns;
  changedFields: (typeof COMPARED_FIELDS)[number][];
};

async function saveSome(tx: Tx, articles: ArticleColumns[]): Promise<SavedArticle[]> {
  const slugs = articles.map((article) => article.slug);
  const existing = await tx.selectFrom('articles').selectAll().where('slug', 'in', slugs).execute();
  const saved = articles.map((after): SavedArticle => {
    const before = existing.find((row) => row.slug === after.slug);
    const changedFields = before
      ? COMPARED_FIELDS.filter((field) => !isDeepStrictEqual(before[field], after[field]))
      : [];
    return { before, after, changedFields };
  });
  const toWrite = saved.filter(
    ({ before, after, changedFields }) => before?.sample !== after.sample || changedFields.length > 0,
  );
  if (toWrite.length === 0) return saved;
  const replaced = [...COMPARED_FIELDS, 'category_slug', 'sample'].map(
    (name) => [name, sql.ref(`excluded.${name}`)] as const,
  );
  await tx
    .insertInto('articles')
    .values(toWrite.map(({ after }) => after))
    .onConflict((conflict) => conflict.column('slug').doUpdateSet({ ...Object.fromEntries(replaced), updated_at: NOW }))
    .execute();
  return saved;
}

/** Creates each article or updates the one with its slug. */
export async function saveArticles(tx: Tx, values: ArticleValues[], { sample = false } = {}): Promise<SavedArticle[]> {
  const articles = (await withCategories(tx, values)).map((article) => ({ ...article, published: true, sample }));
  const saved: SavedArticle[] = [];
  for (let start = 0; start < articles.length; start += ROWS_PER_STATEMENT) {
    saved.push(...(await saveSome(tx, articles.slice(start, start + ROWS_PER_STATEMENT))));
    // The embedded database answers without a turn of the event loop, which cached pages need.
    await setImmediate();
  }
  return saved;
}
