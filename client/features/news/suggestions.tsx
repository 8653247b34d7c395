import { Newspaper } from 'lucide';
import type { ReactNode } from 'react';
import { Deferred } from '#client/renderer/deferred.tsx';
import { useSite } from '#client/renderer/page-context.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { CoverImage } from '#client/ui/cover-image.tsx';
import { Link } from '#client/ui/link.tsx';
import { Section, SectionHeading } from '#client/ui/section.tsx';
import { Skeleton } from '#client/ui/skeleton.tsx';
import { Untranslated } from '#client/ui/untranslated.tsx';
import { useForeign, useLanguage, useWords } from '#client/ui/words.ts';
import type { Article } from '#shared/contracts/answers.ts';
import { NEWS_LIMITS, type Read } from '#shared/core-reader.ts';
import type { Language } from '#shared/language.ts';
import { coverSize } from '#shared/rules/cover.ts';
import { ArticleCards } from './article-cards.tsx';
import { summarize, type ArticleSummary } from './article-summary.ts';
import { articlePath } from './news-paths.ts';
import styles from './suggestions.module.css';

type Current = { article: Pick<Article, 'id' | 'category_slug'> };

/** Suggestions that fail to load are simply left out. */
async function summaries(
  reading: Promise<Read<Article[]>>,
  timeZone: string,
  language: Language,
): Promise<ArticleSummary[]> {
  const read = await reading;
  return read.state === 'loaded' ? read.value.map((article) => summarize(article, timeZone, language)) : [];
}

function RecentList({ articles }: { articles: ArticleSummary[] }): ReactNode {
  const foreign = useForeign();
  return (
    <ul>
      {articles.map(({ slug, title, image, publish_date, published, ...article }) => (
        <li key={slug} className={styles.row}>
          <CoverImage
            src={image}
            size={coverSize(article)}
            sizes="96px"
            fallbackIcon={Newspaper}
            className={styles.thumbnail}
          />
          <div>
            <Untranslated of={article} />
            <Link href={articlePath(slug)} lang={foreign(article)}>
              {title}
            </Link>
            <time dateTime={publish_date}>{published}</time>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function RecentNews({ article }: Current): ReactNode {
  const words = useWords('news');
  const [{ timeZone }, language] = [useSite(), useLanguage()];
  const placeholder = Array.from({ length: NEWS_LIMITS.latest }, (_, index) => (
    <div key={index} className={styles.row}>
      <Skeleton shape="cover" className={styles.thumbnail} />
      <Skeleton />
    </div>
  ));
  return (
    <aside aria-labelledby="recentNews" className={styles.recent}>
      <h2 id="recentNews">{words.recent}</h2>
      <Deferred fallback={placeholder} load={(core) => summaries(core.latestArticles(article.id), timeZone, language)}>
        {(articles) => articles.length > 0 && <RecentList articles={articles} />}
      </Deferred>
      <ButtonLink href="/news" variant="secondary" block arrow className={styles.all}>
        {words.seeAll}
      </ButtonLink>
    </aside>
  );
}

export function RelatedNews({ article }: Current): ReactNode {
  const words = useWords('news');
  const [{ timeZone }, language] = [useSite(), useLanguage()];
  return (
    <Deferred load={(core) => summaries(core.relatedArticles(article.id, article.category_slug), timeZone, language)}>
      {(articles) =>
        articles.length > 0 && (
          <Section tone="subtle" aria-labelledby="relatedNews">
            <SectionHeading id="relatedNews" title={words.related} />
            <ArticleCards articles={articles} />
          </Section>
        )
      }
    </Deferred>
  );
}
