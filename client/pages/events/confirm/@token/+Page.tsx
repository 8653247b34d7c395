import type { ReactNode } from 'react';
import { ConfirmationPage } from '#client/features/events/links/link-pages.tsx';

export function Page(): ReactNode {
  return <ConfirmationPage />;
}
