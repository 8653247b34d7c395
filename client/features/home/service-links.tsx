import type { ReactNode } from 'react';
import { SERVICES } from '#client/content/home.ts';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { LinkRows } from '#client/ui/link-rows.tsx';
import { Section } from '#client/ui/section.tsx';
import { Split } from '#client/ui/split.tsx';

export function ServiceLinks(): ReactNode {
  return (
    <Section id="services" tone="ink">
      <Split>
        <IntroHeading intro={SERVICES} />
        <LinkRows links={SERVICES.items} />
      </Split>
    </Section>
  );
}
