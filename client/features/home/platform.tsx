import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { Drawing } from '#client/ui/drawing.tsx';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { Steps } from '#client/ui/point-lists.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section } from '#client/ui/section.tsx';
import { Split } from '#client/ui/split.tsx';
import platformLayers from './art/platform-layers.svg';

export function Platform(): ReactNode {
  const { platform } = useCopy().home;
  return (
    <Section id="platform" tone="ink">
      <IntroHeading intro={platform} align="center" />
      <Split centered>
        <Reveal>
          <Drawing src={platformLayers} description={platform.picture} />
        </Reveal>
        <Steps steps={platform.items} />
      </Split>
    </Section>
  );
}
