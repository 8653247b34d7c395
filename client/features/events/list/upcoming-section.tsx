import type { ComponentProps, ReactNode } from 'react';
import { ButtonLink } from '#client/ui/button.tsx';
import { Section, SectionHeading } from '#client/ui/section.tsx';
import { messages } from '#shared/messages.ts';

type UpcomingSectionProps = Pick<ComponentProps<typeof SectionHeading>, 'title' | 'eyebrow' | 'lead'> & {
  id: string;
  tone: 'white' | 'subtle';
  children: ReactNode;
};

export function UpcomingSection({ id, tone, children, ...heading }: UpcomingSectionProps): ReactNode {
  const viewAll = (
    <ButtonLink href="/events" variant="secondary" arrow>
      {messages.events.viewAll}
    </ButtonLink>
  );
  return (
    <Section id={id} tone={tone} aria-labelledby={`${id}-title`}>
      <SectionHeading {...heading} id={`${id}-title`} action={viewAll} />
      {children}
    </Section>
  );
}
