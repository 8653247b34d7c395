import type { ReactNode } from 'react';
import type { Block, Point } from '#client/content/copy.ts';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { Steps } from '#client/ui/point-lists.tsx';
import { Section } from '#client/ui/section.tsx';
import { LeadForm } from './lead-form.tsx';
import styles from './lead-section.module.css';
import type { LeadIntent } from './send-lead.ts';

/** A lead form at `#demo-form` or `#partner-form`, with the steps that follow sending it. */
export function LeadSection({ intent, copy }: { intent: LeadIntent; copy: Block<Point> }): ReactNode {
  return (
    <Section id={`${intent}-form`} tone="subtle" className={styles.section}>
      <div className={styles.layout}>
        <IntroHeading intro={copy} />
        <LeadForm intent={intent} />
        <Steps steps={copy.items} />
      </div>
    </Section>
  );
}
