import { ArrowRight, Newspaper } from 'lucide';
import type { ReactNode } from 'react';
import { Badge } from '#client/ui/badge.tsx';
import { Card, CardGrid, CardLink } from '#client/ui/card.tsx';
import { CoverImage } from '#client/ui/cover-image.tsx';
import { Icon } from '#client/ui/icon.tsx';
import { Untranslated } from '#client/ui/untranslated.tsx';
import { useForeign, useWords } from '#client/ui/words.ts';
import { coverSize } from '#shared/rules/cover.ts';
import { fill } from '#shared/rules/fill.ts';
import styles from './article-cards.module.css';
import type { ArticleSummary } from './article-summary.ts';
import { articlePath } from './news-paths.ts';

/** `main` cards are the page's content, in view when it opens; others stand under a heading of their own. */
export function ArticleCards({ articles, main }: { articles: ArticleSummary[]; main?: boolean }): ReactNode {
  const [words, foreign] = [useWords('news'), useForeign()];
  const Heading = main ? 'h2' : 'h3';
  return (
    <CardGrid columns={3}>
      {articles.map(({ slug, title, image, teaser, category, publish_date, published, ...article }, index) => (
        <li key={slug}>
          <Card
            as="article"
            className={styles.card}
            media={
              <CoverImage
                src={image}
                size={coverSize(article)}
                priority={main && index === 0}
                fallbackIcon={Newspaper}
              />
            }
          >
            <div className={styles.category}>
              <Badge>{category}</Badge> <Untranslated of={article} />
            </div>
            <Heading lang={foreign(article)} className={styles.title}>
              {title}
            </Heading>
            <p lang={foreign(article)} className={styles.teaser}>
              {teaser}
            </p>
            <div className={styles.foot}>
              <time dateTime={publish_date}>{published}</time>
              <CardLink href={articlePath(slug)} className={styles.more}>
                {words.readMore}
                <span className="visually-hidden"> {fill(words.readMoreAbout, { title })}</span>
                <Icon of={ArrowRight} size={16} />
              </CardLink>
            </div>
          </Card>
        </li>
      ))}
    </CardGrid>
  );
}
