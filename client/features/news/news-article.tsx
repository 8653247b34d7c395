import { Newspaper } from 'lucide';
import type { ReactNode } from 'react';
import { useCopy, usePage, usePageState } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import {
  breadcrumbs,
  organization,
  pageUrl,
  shareImageUrl,
  type JsonLd,
  type Reader,
} from '#client/renderer/structured-data.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { CoverImage } from '#client/ui/cover-image.tsx';
import { Link } from '#client/ui/link.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';
import { Prose } from '#client/ui/prose.tsx';
import { Container, Section } from '#client/ui/section.tsx';
import { StateMessage } from '#client/ui/state-message.tsx';
import { Untranslated } from '#client/ui/untranslated.tsx';
import { useForeign, useWords } from '#client/ui/words.ts';
import type { Read } from '#shared/core-reader.ts';
import { coverSize } from '#shared/rules/cover.ts';
import type { FullArticle } from './load-news.ts';
import styles from './news-article.module.css';
import { articlePath, newsListPath } from './news-paths.ts';
import { RecentNews, RelatedNews } from './suggestions.tsx';
import { useNewsTrail } from './use-news-trail.ts';

const COVER_SIZES = '(min-width: 1200px) 760px, (min-width: 992px) 58vw, calc(100vw - 40px)';

function structuredArticle(reader: Reader, article: FullArticle): JsonLd {
  const { site } = reader;
  return {
    '@type': 'NewsArticle',
    headline: article.title,
    description: article.description,
    image: [shareImageUrl(site, article.image)],
    datePublished: article.publish_date,
    inLanguage: article.language ?? 'en',
    articleSection: article.category,
    mainEntityOfPage: pageUrl(reader, articlePath(article.slug)),
    author: organization(site),
    publisher: organization(site),
  };
}

export function LoadedArticle({ article, preview }: { article: FullArticle; preview?: boolean }): ReactNode {
  const words = useWords('news');
  const { invitation } = useCopy().news;
  const [reader, lang] = [usePageState(), useForeign()(article)];
  const path = articlePath(article.slug);
  const trail = [...useNewsTrail(), { name: article.title, path, lang }];
  return (
    <>
      <Seo
        type="article"
        title={article.title}
        description={article.description}
        path={path}
        image={article.image}
        noindex={preview}
        jsonLd={preview ? [] : [structuredArticle(reader, article), breadcrumbs(reader, trail)]}
      />
      <PageHero compact breadcrumb={trail} title={article.title} titleLanguage={lang} className={styles.hero}>
        <p className={styles.byline}>
          <Link href={newsListPath({ page: 1, category: article.category_slug })}>{article.category}</Link>
          <span>
            {words.publishedOn} <time dateTime={article.publish_date}>{article.published}</time>
          </span>
          <Untranslated of={article} />
        </p>
      </PageHero>
      <Container className={styles.columns}>
        <article aria-label={article.title}>
          {article.image && (
            <CoverImage
              src={article.image}
              size={coverSize(article)}
              whole
              sizes={COVER_SIZES}
              priority
              fallbackIcon={Newspaper}
              className={styles.cover}
            />
          )}
          <Prose html={article.content} lang={lang} />
        </article>
        <div className={styles.side}>
          <RecentNews article={article} />
          <div data-tone="ink" className={styles.invitation}>
            <h2>{invitation.title}</h2>
            <p>{invitation.text}</p>
            <ButtonLink href="/#demo-form">{invitation.action}</ButtonLink>
          </div>
        </div>
      </Container>
      <RelatedNews article={article} />
    </>
  );
}

export function NewsArticle({ article }: { article: Read<FullArticle> }): ReactNode {
  const words = useWords('news');
  const { tryAgain } = useWords('page');
  const { meta } = useCopy().news;
  const { pathname } = usePage();
  if (article.state === 'loaded') return <LoadedArticle article={article.value} />;
  const missing = article.state === 'not-found';
  const title = missing ? words.notFound : words.failed;
  return (
    <Section tone="subtle">
      <Seo title={title} description={meta.description} noindex />
      <StateMessage
        kind={missing ? 'empty' : 'error'}
        icon={missing ? Newspaper : undefined}
        heading="h1"
        title={title}
        actions={
          <>
            {!missing && <ButtonLink href={pathname}>{tryAgain}</ButtonLink>}
            <ButtonLink href="/news" variant={missing ? 'primary' : 'secondary'}>
              {words.backToNews}
            </ButtonLink>
          </>
        }
      />
    </Section>
  );
}
