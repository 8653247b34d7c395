import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { LinkRows } from '#client/ui/link-rows.tsx';
import { Section } from '#client/ui/section.tsx';
import { Split } from '#client/ui/split.tsx';

export function ServiceLinks(): ReactNode {
  const { services } = useCopy().home;
  return (
    <Section id="services" tone="ink">
      <Split>
        <IntroHeading intro={services} />
        <LinkRows links={services.items} />
      </Split>
    </Section>
  );
}
