import type { ReactNode } from 'react';
import type { NewsListing } from '#client/features/news/load-news.ts';
import { NewsList } from '#client/features/news/news-list.tsx';
import { useData } from '#client/renderer/page-context.ts';

export function Page(): ReactNode {
  return <NewsList {...useData<NewsListing>()} />;
}
