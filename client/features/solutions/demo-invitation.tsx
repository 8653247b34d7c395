import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import styles from './demo-invitation.module.css';

export function BookDemo(): ReactNode {
  const { template } = useCopy().solutions;
  return (
    <ButtonLink href="/#demo-form" size="lg" arrow>
      {template.bookDemo}
    </ButtonLink>
  );
}

export function DemoInvitation({ title, offer }: { title: string; offer: string }): ReactNode {
  return (
    <Reveal data-tone="ink" className={styles.invitation}>
      <div>
        <h2>{title}</h2>
        <p>{offer}</p>
      </div>
      <BookDemo />
    </Reveal>
  );
}
