import type { ReactNode } from 'react';
import { EventPage } from '#client/features/events/detail/event-page.tsx';
import { LoadedArticle } from '#client/features/news/news-article.tsx';
import { PreviewBanner, PreviewMissing } from '#client/features/preview/preview.tsx';
import { useData } from '#client/renderer/page-context.ts';
import type { Data } from './+data.ts';

export function Page(): ReactNode {
  const read = useData<Data>();
  if (read.state !== 'loaded') return <PreviewMissing cause={read.state} />;
  const page = read.value;
  return (
    <>
      <PreviewBanner expiresAt={page.expiresAt} />
      {page.kind === 'events' ? (
        <EventPage {...page.detail} preview />
      ) : (
        <LoadedArticle article={page.article} preview />
      )}
    </>
  );
}
