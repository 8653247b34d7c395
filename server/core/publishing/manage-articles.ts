import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { ArticleContent, ListedArticle, Published } from '#shared/contracts/operator-content.ts';
import type { Core } from '../core.ts';
import { NOW } from '../db/time.ts';
import { saveArticles } from '../news/save-articles.ts';
import { changeContent, describeChange, requireImages } from './change-content.ts';
import { articleDraft } from './drafts.ts';

const pageOf = (core: Core, slug: string): string => `${core.site.publicUrl}/news/${slug}`;

export function publishArticles(core: Core, articles: ArticleContent[], dryRun: boolean): Promise<Published[]> {
  return changeContent(core.db, dryRun, async (tx) => {
    await requireImages(tx, articles, dryRun);
    const saved = await saveArticles(
      tx,
      articles.map((article) => articleDraft(article)),
    );
    return saved.map(({ before, after, changedFields }) => ({
      slug: after.slug,
      url: pageOf(core, after.slug),
      ...describeChange(before, after, changedFields),
    }));
  });
}

export function unpublishArticle(core: Core, slug: string): Promise<void> {
  return changeContent(core.db, false, async (tx) => {
    const article = await tx
      .updateTable('articles')
      .set({ published: false, updated_at: NOW })
      .where('slug', '=', slug)
      .returning('id')
      .executeTakeFirst();
    if (!article) throw new Failure('not_found', `There is no article "${slug}".`, { reason: 'article_not_found' });
  });
}

export async function listArticles(core: Core): Promise<ListedArticle[]> {
  const state = sql<ListedArticle['state']>`
    case when not published then 'unpublished' when publish_date > now() then 'scheduled' else 'published' end`;
  const rows = await core.db
    .selectFrom('articles')
    .select(['slug', 'title', state.as('state'), 'category', 'publish_date', 'sample'])
    .orderBy('publish_date', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, url: pageOf(core, row.slug), publish_date: row.publish_date.toISOString() }));
}
