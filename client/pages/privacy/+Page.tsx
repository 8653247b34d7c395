import type { ReactNode } from 'react';
import { PrivacyNotice } from '#client/features/privacy/privacy-notice.tsx';
import { useCopy } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';

export function Page(): ReactNode {
  const { meta, opening } = useCopy().privacy;
  return (
    <>
      <Seo {...meta} />
      <PageHero eyebrow={opening.eyebrow} title={opening.title} lead={opening.text} />
      <PrivacyNotice />
    </>
  );
}
