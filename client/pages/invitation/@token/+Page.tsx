import type { ReactNode } from 'react';
import { InvitationPage } from '#client/features/guest/invitation-page.tsx';
import { useData } from '#client/renderer/page-context.ts';
import type { Data } from './+data.ts';

export function Page(): ReactNode {
  return <InvitationPage found={useData<Data>()} />;
}
