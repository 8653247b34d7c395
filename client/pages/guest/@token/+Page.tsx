import type { ReactNode } from 'react';
import { GuestOwnPage } from '#client/features/guest/own-page.tsx';
import { useData } from '#client/renderer/page-context.ts';
import type { Data } from './+data.ts';

export function Page(): ReactNode {
  return <GuestOwnPage found={useData<Data>()} />;
}
