import type { ReactNode } from 'react';
import { CancellationPage } from '#client/features/events/links/link-pages.tsx';
import { useData } from '#client/renderer/page-context.ts';
import type { Data } from './+data.ts';

export function Page(): ReactNode {
  return <CancellationPage found={useData<Data>()} />;
}
