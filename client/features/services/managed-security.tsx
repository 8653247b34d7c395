import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { CheckList, RuledList } from '#client/ui/point-lists.tsx';
import { Drawing } from '#client/ui/drawing.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section } from '#client/ui/section.tsx';
import { Split } from '#client/ui/split.tsx';
import incidentTimeline from './art/incident-timeline.svg';
import watchRadar from './art/watch-radar.svg';
import { ServiceClosing, ServiceOpening } from './service-frame.tsx';
import { SpotlightGrid } from './spotlight-grid.tsx';

export function ManagedSecurity(): ReactNode {
  const { invitation, meta, opening, monitor, operationsCenter, respond } = useCopy().managedSecurity;
  return (
    <>
      <ServiceOpening meta={meta} opening={opening} art={watchRadar} action={invitation.action} />
      <Section tone="subtle">
        <IntroHeading intro={monitor} />
        <SpotlightGrid points={[operationsCenter, ...monitor.items]}>
          <CheckList items={operationsCenter.duties} />
        </SpotlightGrid>
      </Section>
      <Section>
        <IntroHeading intro={respond} />
        <Split centered>
          <Reveal>
            <Drawing src={incidentTimeline} description={respond.picture} framed />
          </Reveal>
          <RuledList points={respond.items} />
        </Split>
      </Section>
      <ServiceClosing {...invitation} />
    </>
  );
}
