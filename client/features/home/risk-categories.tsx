import type { ReactNode } from 'react';
import { RISK_INTRO } from '#client/content/home.ts';
import { RISKS } from '#client/content/risks.ts';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { PointGrid } from '#client/ui/point-lists.tsx';
import { Section } from '#client/ui/section.tsx';

export function RiskCategories(): ReactNode {
  return (
    <Section id="risks" tone="subtle">
      <IntroHeading intro={RISK_INTRO} />
      <PointGrid points={RISKS} columns={3} status="error" />
    </Section>
  );
}
