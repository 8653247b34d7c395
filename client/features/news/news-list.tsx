import { Newspaper } from 'lucide';
import type { ReactNode } from 'react';
import { useCopy, usePageState } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { breadcrumbs } from '#client/renderer/structured-data.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';
import { Section } from '#client/ui/section.tsx';
import { StateMessage } from '#client/ui/state-message.tsx';
import { useWords } from '#client/ui/words.ts';
import { fill } from '#shared/rules/fill.ts';
import { ArticleCards } from './article-cards.tsx';
import { CategoryLinks, Pagination } from './list-navigation.tsx';
import type { NewsListing } from './load-news.ts';
import styles from './news-list.module.css';
import { newsListPath } from './news-paths.ts';
import { useNewsTrail } from './use-news-trail.ts';

function Results({ list, filter, categories }: NewsListing): ReactNode {
  const words = useWords('news');
  const { tryAgain } = useWords('page');
  if (list.state === 'failed') {
    const retry = <ButtonLink href={newsListPath(filter)}>{tryAgain}</ButtonLink>;
    return <StateMessage kind="error" title={words.failed} actions={retry} />;
  }
  const listExists = filter.category === undefined || categories.some(({ slug }) => slug === filter.category);
  if (list.state === 'not-found' && filter.page > 1 && listExists) {
    const toStart = <ButtonLink href={newsListPath({ ...filter, page: 1 })}>{words.firstPage}</ButtonLink>;
    return (
      <StateMessage kind="empty" icon={Newspaper} title={words.pastEndTitle} actions={toStart}>
        {words.pastEnd}
      </StateMessage>
    );
  }
  if (list.state === 'not-found' || list.value.articles.length === 0) {
    const wayBack = list.state === 'not-found' && <ButtonLink href="/news">{words.seeAll}</ButtonLink>;
    return (
      <StateMessage kind="empty" icon={Newspaper} title={words.emptyTitle} actions={wayBack}>
        {words.empty}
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
  const words = useWords('news');
  const { meta } = useCopy().news;
  const category = categories.find(({ slug }) => slug === filter.category)?.title;
  // One page stands in for all those past the end, so it names no number.
  const isNumbered = filter.page > 1 && list.state !== 'not-found';
  const view = [category, isNumbered && fill(words.pageNumber, { number: filter.page })].filter(Boolean).join(', ');
  return (
    <Seo
      title={view ? `${meta.title}: ${view}` : meta.title}
      description={view ? `${view}. ${meta.description}` : meta.description}
      path={newsListPath(filter)}
      noindex={list.state === 'not-found'}
      jsonLd={[breadcrumbs(usePageState(), useNewsTrail())]}
    />
  );
}

export function NewsList(listing: NewsListing): ReactNode {
  const { opening } = useCopy().news;
  return (
    <>
      <ListSeo {...listing} />
      <PageHero eyebrow={opening.eyebrow} title={opening.title} lead={opening.text} />
      <Section tone="subtle" className={styles.list}>
        {listing.categories.length > 0 && (
          <CategoryLinks categories={listing.categories} current={listing.filter.category} />
        )}
        <Results {...listing} />
      </Section>
    </>
  );
}
