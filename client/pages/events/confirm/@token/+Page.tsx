import type { ReactNode } from 'react';
import { ConfirmationPage } from '#client/features/events/links/confirmation-page.tsx';
import { usePage } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';

export function Page(): ReactNode {
  return (
    <>
      <Seo title="Registration Confirmation" description="Confirm your seat at the event you registered for." />
      <ConfirmationPage token={usePage().routeParams.token ?? ''} />
    </>
  );
}
