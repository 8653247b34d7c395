import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { NEWS_INVITATION, NEWS_META } from '#client/content/news.ts';
import { usePage, useSite } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import {
  absoluteUrl,
  breadcrumbs,
  type JsonLd,
  organization,
  shareImageUrl,
} from '#client/renderer/structured-data.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { CoverImage } from '#client/ui/cover-image.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';
import { Prose } from '#client/ui/prose.tsx';
import { Container, Section } from '#client/ui/section.tsx';
import { StateMessage } from '#client/ui/state-message.tsx';
import type { Read } from '#shared/core-reader.ts';
import { messages } from '#shared/messages.ts';
import type { Site } from '#shared/site.ts';
import type { FullArticle } from './load-news.ts';
import styles from './news-article.module.css';
import { articlePath, NEWS_TRAIL, newsListPath } from './news-paths.ts';
import { RecentNews, RelatedNews } from './suggestions.tsx';

const COVER_SIZES = '(min-width: 1200px) 760px, (min-width: 992px) 58vw, calc(100vw - 40px)';

function structuredArticle(site: Site, article: FullArticle): JsonLd {
  return {
    '@type': 'NewsArticle',
    headline: article.title,
    description: article.description,
    image: [shareImageUrl(site, article.image)],
    datePublished: article.publish_date,
    articleSection: article.category,
    mainEntityOfPage: absoluteUrl(site, articlePath(article.slug)),
    author: organization(site),
    publisher: organization(site),
  };
}

function LoadedArticle({ article }: { article: FullArticle }): ReactNode {
  const site = useSite();
  const path = articlePath(article.slug);
  const trail = [...NEWS_TRAIL, { name: article.title, path }];
  return (
    <>
      <Seo
        type="article"
        title={article.title}
        description={article.description}
        path={path}
        image={article.image}
        jsonLd={[structuredArticle(site, article), breadcrumbs(site, trail)]}
      />
      <PageHero compact breadcrumb={trail} title={article.title} className={styles.hero}>
        <p className={styles.byline}>
          <a href={newsListPath({ page: 1, category: article.category_slug })}>{article.category}</a>
          <span>
            {messages.news.publishedOn} <time dateTime={article.publish_date}>{article.published}</time>
          </span>
        </p>
      </PageHero>
      <Container className={styles.columns}>
        <article aria-label={article.title}>
          {article.image && (
            <CoverImage
              src={article.image}
              sizes={COVER_SIZES}
              priority
              fallbackIcon={Newspaper}
              className={styles.cover}
            />
          )}
          <Prose html={article.content} />
        </article>
        <div className={styles.side}>
          <RecentNews article={article} />
          <div data-tone="ink" className={styles.invitation}>
            <h2>{NEWS_INVITATION.title}</h2>
            <p>{NEWS_INVITATION.text}</p>
            <ButtonLink href="/#demo-form">{NEWS_INVITATION.action}</ButtonLink>
          </div>
        </div>
      </Container>
      <RelatedNews article={article} />
    </>
  );
}

export function NewsArticle({ article }: { article: Read<FullArticle> }): ReactNode {
  const { pathname } = usePage();
  if (article.state === 'loaded') return <LoadedArticle article={article.value} />;
  const missing = article.state === 'not-found';
  const title = missing ? messages.news.notFound : messages.news.failed;
  return (
    <Section tone="subtle">
      <Seo title={title} description={NEWS_META.description} noindex />
      <StateMessage
        kind={missing ? 'empty' : 'error'}
        icon={missing ? Newspaper : undefined}
        heading="h1"
        title={title}
        actions={
          <>
            {!missing && <ButtonLink href={pathname}>{messages.page.tryAgain}</ButtonLink>}
            <ButtonLink href="/news" variant={missing ? 'primary' : 'secondary'}>
              {messages.news.backToNews}
            </ButtonLink>
          </>
        }
      />
    </Section>
  );
}
