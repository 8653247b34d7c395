import type { ReactNode } from 'react';
import { NewsArticle } from '#client/features/news/news-article.tsx';
import { useData } from '#client/renderer/page-context.ts';
import type { Data } from './+data.ts';

export function Page(): ReactNode {
  return <NewsArticle article={useData<Data>().article} />;
}
