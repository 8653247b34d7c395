import { sql } from 'kysely';
import type {
  ArticleContent,
  ArticleFields,
  ListedArticle,
  Published,
  Run,
} from '#shared/contracts/operator-content.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import { NOW } from '../db/time.ts';
import { withCategories } from '../news/categories.ts';
import { saveArticles } from '../news/save-articles.ts';
import type { Actor } from '../staff/actor.ts';
import { translationState } from '../translations/originals.ts';
import { languageField } from '../translations/words.ts';
import { changeContent, describeChange } from './change-content.ts';
import { withKeptLanguage } from './kept-fields.ts';
import { noSuchPage, pageUrl } from './pages.ts';
import { publishPages, toItem, type Answer, type Request } from './publish-pages.ts';
import type { Publisher } from './render-item.ts';
import { articleValues } from './row-values.ts';

export async function publishArticles(
  core: Publisher,
  { pages: articles, translations }: Request<ArticleContent>,
  run: Run,
  actor: Actor = {},
): Promise<Answer<Published>> {
  // Spelt as they will be stored, so that one which differs in nothing else is seen to be unchanged.
  const spelt = await withCategories(core.db, await withKeptLanguage(core.db, articles));
  const { data: results, ...translated } = await publishPages<ArticleFields, object>(core, run, {
    kind: 'news',
    actor,
    translations,
    items: spelt.map(({ content, category_slug: _slug, ...article }) => toItem(article, content)),
    async save(tx, pages) {
      const saved = await saveArticles(
        tx,
        pages.map(({ fields, html }) => articleValues(fields, html)),
      );
      return new Map(
        saved.map(({ before, after, changedFields }) => [after.slug, describeChange(before, after, changedFields)]),
      );
    },
  });
  return { data: results.map(({ report }) => report), ...translated };
}

export function unpublishArticle(core: Core, actor: Actor, slug: string): Promise<void> {
  return changeContent(core.db, false, async (tx) => {
    const article = await tx
      .updateTable('articles')
      .set({ published: false, updated_at: NOW })
      .where('slug', '=', slug)
      .returning('id')
      .executeTakeFirst();
    if (!article) throw noSuchPage('news', slug);
    await audit(tx, actor, { action: 'page.taken_down', page: { kind: 'news', slug } });
  });
}

export async function listArticles(core: Core): Promise<ListedArticle[]> {
  const state = sql<ListedArticle['state']>`
    case when not published then 'unpublished' when publish_date > now() then 'scheduled' else 'published' end`;
  const rows = await core.db
    .selectFrom('articles')
    .select(['slug', 'title', state.as('state'), 'category', 'publish_date', 'sample', 'language'])
    .select(translationState('news').as('translation'))
    .orderBy('publish_date', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ language, translation, ...row }) => ({
    ...row,
    ...languageField(language),
    ...(translation && { translation }),
    url: pageUrl(core, 'news', row.slug, language),
    publish_date: row.publish_date.toISOString(),
  }));
}
