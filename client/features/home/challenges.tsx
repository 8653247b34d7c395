import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { Drawing } from '#client/ui/drawing.tsx';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { RuledList } from '#client/ui/point-lists.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section } from '#client/ui/section.tsx';
import { Split } from '#client/ui/split.tsx';
import alertFunnel from './art/alert-funnel.svg';

export function Challenges(): ReactNode {
  const { challenges } = useCopy().home;
  return (
    <Section id="challenges">
      <IntroHeading intro={challenges} />
      <Split centered>
        <RuledList points={challenges.items} />
        <Reveal>
          <Drawing src={alertFunnel} description={challenges.picture} framed />
        </Reveal>
      </Split>
    </Section>
  );
}
