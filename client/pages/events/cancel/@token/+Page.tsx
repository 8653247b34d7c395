import type { ReactNode } from 'react';
import { CancellationPage, type Cancellable } from '#client/features/events/links/cancellation-page.tsx';
import { useData, usePage } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import type { Read } from '#shared/core-reader.ts';

export function Page(): ReactNode {
  return (
    <>
      <Seo title="Cancel Registration" description="Give up your seat, or your place on the waiting list." />
      <CancellationPage token={usePage().routeParams.token ?? ''} registration={useData<Read<Cancellable>>()} />
    </>
  );
}
