import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { NEWS_META, NEWS_OPENING } from '#client/content/news.ts';
import { useSite } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { breadcrumbs } from '#client/renderer/structured-data.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';
import { Section } from '#client/ui/section.tsx';
import { StateMessage } from '#client/ui/state-message.tsx';
import { messages } from '#shared/messages.ts';
import { ArticleCards } from './article-cards.tsx';
import { CategoryLinks, Pagination } from './list-navigation.tsx';
import type { NewsListing } from './load-news.ts';
import styles from './news-list.module.css';
import { NEWS_TRAIL, newsListPath } from './news-paths.ts';

const text = messages.news;

function Results({ list, filter, categories }: NewsListing): ReactNode {
  if (list.state === 'failed') {
    const retry = <ButtonLink href={newsListPath(filter)}>{messages.page.tryAgain}</ButtonLink>;
    return <StateMessage kind="error" title={text.failed} actions={retry} />;
  }
  const listExists = filter.category === undefined || categories.some(({ slug }) => slug === filter.category);
  if (list.state === 'not-found' && filter.page > 1 && listExists) {
    const toStart = <ButtonLink href={newsListPath({ ...filter, page: 1 })}>{text.firstPage}</ButtonLink>;
    return (
      <StateMessage kind="empty" icon={Newspaper} title={text.pastEndTitle} actions={toStart}>
        {text.pastEnd}
      </StateMessage>
    );
  }
  if (list.state === 'not-found' || list.value.articles.length === 0) {
    const wayBack = list.state === 'not-found' && <ButtonLink href="/news">{text.seeAll}</ButtonLink>;
    return (
      <StateMessage kind="empty" icon={Newspaper} title={text.emptyTitle} actions={wayBack}>
        {text.empty}
      </StateMessage>
    );
  }
  return (
    <div data-paged-list="" tabIndex={-1}>
      <ArticleCards articles={list.value.articles} main />
      <Pagination filter={filter} totalPages={list.value.totalPages} />
    </div>
  );
}

function ListSeo({ filter, categories, list }: NewsListing): ReactNode {
  const category = categories.find(({ slug }) => slug === filter.category)?.title;
  // One page stands in for all those past the end, so it names no number.
  const isNumbered = filter.page > 1 && list.state !== 'not-found';
  const view = [category, isNumbered && `Page ${filter.page}`].filter(Boolean).join(', ');
  return (
    <Seo
      title={view ? `${NEWS_META.title}: ${view}` : NEWS_META.title}
      description={view ? `${view}. ${NEWS_META.description}` : NEWS_META.description}
      path={newsListPath(filter)}
      noindex={list.state === 'not-found'}
      jsonLd={[breadcrumbs(useSite(), NEWS_TRAIL)]}
    />
  );
}

export function NewsList(listing: NewsListing): ReactNode {
  return (
    <>
      <ListSeo {...listing} />
      <PageHero eyebrow={NEWS_OPENING.eyebrow} title={NEWS_OPENING.title} lead={NEWS_OPENING.text} />
      <Section tone="subtle" className={styles.list}>
        {listing.categories.length > 0 && (
          <CategoryLinks categories={listing.categories} current={listing.filter.category} />
        )}
        <Results {...listing} />
      </Section>
    </>
  );
}
