import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { Drawing } from '#client/ui/drawing.tsx';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { PointGrid, RuledList } from '#client/ui/point-lists.tsx';
import { Section } from '#client/ui/section.tsx';
import { Split } from '#client/ui/split.tsx';
import archipelago from './art/archipelago.svg';
import trialWeek from './art/trial-week.svg';
import { ServiceOpening } from './service-frame.tsx';
import { SpotlightGrid } from './spotlight-grid.tsx';

export function PartnerProgram(): ReactNode {
  const { apply, benefits, differences, meta, opening, risksCovered } = useCopy().partner;
  return (
    <>
      <ServiceOpening meta={meta} opening={opening} art={archipelago} action={apply} href="#partner-form" />
      <Section tone="subtle">
        <IntroHeading intro={benefits} />
        <SpotlightGrid points={benefits.items} />
      </Section>
      <Section tone="ink">
        <IntroHeading intro={differences} />
        <Split centered>
          <RuledList points={differences.items} />
          <Drawing src={trialWeek} description={differences.picture} />
        </Split>
      </Section>
      <Section>
        <IntroHeading intro={risksCovered} align="center" />
        <PointGrid points={useCopy().risks} columns={3} status="error" />
      </Section>
    </>
  );
}
