import type { ReactNode } from 'react';
import { PRIVACY_META, PRIVACY_OPENING } from '#client/content/privacy.ts';
import { PrivacyNotice } from '#client/features/privacy/privacy-notice.tsx';
import { Seo } from '#client/renderer/seo.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';

export function Page(): ReactNode {
  return (
    <>
      <Seo {...PRIVACY_META} />
      <PageHero eyebrow={PRIVACY_OPENING.eyebrow} title={PRIVACY_OPENING.title} lead={PRIVACY_OPENING.text} />
      <PrivacyNotice />
    </>
  );
}
