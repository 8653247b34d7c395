import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { PointGrid } from '#client/ui/point-lists.tsx';
import { Section } from '#client/ui/section.tsx';

export function RiskCategories(): ReactNode {
  const { riskIntro } = useCopy().home;
  return (
    <Section id="risks" tone="subtle">
      <IntroHeading intro={riskIntro} />
      <PointGrid points={useCopy().risks} columns={3} status="error" />
    </Section>
  );
}
