import type { Article } from '#shared/contracts/answers.ts';
import type { Language } from '#shared/language.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { excerpt, TEASER_LENGTH } from '#shared/rules/excerpt.ts';

export type ArticleSummary = Omit<Article, 'content'> & { teaser: string; published: string };

export function summarize({ content, ...article }: Article, timeZone: string, language: Language): ArticleSummary {
  return {
    ...article,
    teaser: excerpt(content, TEASER_LENGTH),
    published: formatDate(article.publish_date, timeZone, language),
  };
}
