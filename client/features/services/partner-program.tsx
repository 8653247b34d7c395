import type { ReactNode } from 'react';
import { BENEFITS, DIFFERENCES, PARTNER_META, PARTNER_OPENING, RISKS_COVERED } from '#client/content/partner.ts';
import { RISKS } from '#client/content/risks.ts';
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
  return (
    <>
      <ServiceOpening
        meta={PARTNER_META}
        opening={PARTNER_OPENING}
        art={archipelago}
        action="Apply now"
        href="#partner-form"
      />
      <Section tone="subtle">
        <IntroHeading intro={BENEFITS} />
        <SpotlightGrid points={BENEFITS.items} />
      </Section>
      <Section tone="ink">
        <IntroHeading intro={DIFFERENCES} />
        <Split centered>
          <RuledList points={DIFFERENCES.items} />
          <Drawing src={trialWeek} description={DIFFERENCES.picture} />
        </Split>
      </Section>
      <Section>
        <IntroHeading intro={RISKS_COVERED} align="center" />
        <PointGrid points={RISKS} columns={3} status="error" />
      </Section>
    </>
  );
}
