import type { ReactNode } from 'react';
import {
  MANAGED_INVITATION,
  MANAGED_META,
  MANAGED_OPENING,
  MONITOR,
  OPERATIONS_CENTER,
  RESPOND,
} from '#client/content/managed-security.ts';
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
  return (
    <>
      <ServiceOpening
        meta={MANAGED_META}
        opening={MANAGED_OPENING}
        art={watchRadar}
        action={MANAGED_INVITATION.action}
      />
      <Section tone="subtle">
        <IntroHeading intro={MONITOR} />
        <SpotlightGrid points={[OPERATIONS_CENTER, ...MONITOR.items]}>
          <CheckList items={OPERATIONS_CENTER.duties} />
        </SpotlightGrid>
      </Section>
      <Section>
        <IntroHeading intro={RESPOND} />
        <Split centered>
          <Reveal>
            <Drawing src={incidentTimeline} description={RESPOND.picture} framed />
          </Reveal>
          <RuledList points={RESPOND.items} />
        </Split>
      </Section>
      <ServiceClosing {...MANAGED_INVITATION} />
    </>
  );
}
