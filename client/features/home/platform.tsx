import type { ReactNode } from 'react';
import { PLATFORM } from '#client/content/home.ts';
import { Drawing } from '#client/ui/drawing.tsx';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { Steps } from '#client/ui/point-lists.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section } from '#client/ui/section.tsx';
import { Split } from '#client/ui/split.tsx';
import platformLayers from './art/platform-layers.svg';

export function Platform(): ReactNode {
  return (
    <Section id="platform" tone="ink">
      <IntroHeading intro={PLATFORM} align="center" />
      <Split centered>
        <Reveal>
          <Drawing src={platformLayers} description={PLATFORM.picture} />
        </Reveal>
        <Steps steps={PLATFORM.items} />
      </Split>
    </Section>
  );
}
