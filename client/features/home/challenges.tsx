import type { ReactNode } from 'react';
import { CHALLENGES } from '#client/content/home.ts';
import { Drawing } from '#client/ui/drawing.tsx';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { RuledList } from '#client/ui/point-lists.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section } from '#client/ui/section.tsx';
import { Split } from '#client/ui/split.tsx';
import alertFunnel from './art/alert-funnel.svg';

export function Challenges(): ReactNode {
  return (
    <Section id="challenges">
      <IntroHeading intro={CHALLENGES} />
      <Split centered>
        <RuledList points={CHALLENGES.items} />
        <Reveal>
          <Drawing src={alertFunnel} description={CHALLENGES.picture} framed />
        </Reveal>
      </Split>
    </Section>
  );
}
