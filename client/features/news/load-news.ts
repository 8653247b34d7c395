import type { Article, Category } from '#shared/contracts/answers.ts';
import { type CoreReader, mapRead, type Read } from '#shared/core-reader.ts';
import type { Language } from '#shared/language.ts';
import { type Query, readPageNumber } from '#shared/routes.ts';
import { findCategory } from '#shared/rules/category.ts';
import { DESCRIPTION_LENGTH, excerpt } from '#shared/rules/excerpt.ts';
import { type ArticleSummary, summarize } from './article-summary.ts';
import type { NewsFilter } from './news-paths.ts';

export type NewsListing = {
  filter: NewsFilter;
  categories: Category[];
  /** `not-found` for a category or page that has no articles. */
  list: Read<{ articles: ArticleSummary[]; totalPages: number }>;
};

export type FullArticle = ArticleSummary & { content: string; description: string };

export async function loadListing(
  core: CoreReader,
  query: Query,
  timeZone: string,
  language: Language,
): Promise<NewsListing> {
  const page = readPageNumber(query.page);
  const [read, allCategories] = await Promise.all([
    core.articles({ page, category: query.category }),
    core.categories(),
  ]);
  // The articles are worth showing without the buttons that filter them.
  const categories = allCategories.state === 'loaded' ? allCategories.value : [];
  const filter = { page, category: findCategory(categories, query.category)?.slug ?? query.category };
  const narrowed = filter.page > 1 || filter.category !== undefined;
  const leadsNowhere = narrowed && read.state === 'loaded' && read.value.articles.length === 0;
  return {
    filter,
    categories,
    list: leadsNowhere
      ? { state: 'not-found' }
      : mapRead(read, ({ articles, totalPages }) => ({
          articles: articles.map((article) => summarize(article, timeZone, language)),
          totalPages,
        })),
  };
}

export function fullArticle(article: Article, timeZone: string, language: Language): FullArticle {
  return {
    ...summarize(article, timeZone, language),
    content: article.content,
    description: excerpt(article.content, DESCRIPTION_LENGTH) || article.title,
  };
}

export async function loadArticle(
  core: CoreReader,
  slug: string,
  timeZone: string,
  language: Language,
): Promise<Read<FullArticle>> {
  return mapRead(await core.article(slug), (article) => fullArticle(article, timeZone, language));
}
