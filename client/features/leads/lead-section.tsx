import type { ReactNode } from 'react';
import type { Block, Point } from '#client/content/shapes.ts';
import { Island } from '#client/islands/island.tsx';
import { usePage, useSite, useSubmission } from '#client/renderer/page-context.ts';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { PhoneLinks } from '#client/ui/phone-links.tsx';
import { Steps } from '#client/ui/point-lists.tsx';
import { Section } from '#client/ui/section.tsx';
import { useWords } from '#client/ui/words.ts';
import { findDemoProduct } from '#shared/contracts/demo-products.ts';
import { island as leadForm, type LeadIntent } from './lead-form.island.tsx';
import styles from './lead-section.module.css';

function RatherTalk(): ReactNode {
  const { contactPhone, contactWhatsApp } = useSite();
  const words = useWords('contact');
  if (!contactPhone && !contactWhatsApp) return null;
  return (
    <p className={styles.talk}>
      <strong>{words.ratherTalk}</strong>
      <PhoneLinks />
    </p>
  );
}

/** A lead form at `#demo-form` or `#partner-form`, with the steps that follow sending it. */
export function LeadSection({ intent, copy }: { intent: LeadIntent; copy: Block<Point> }): ReactNode {
  const product = findDemoProduct(usePage().query.product ?? '');
  return (
    <Section id={`${intent}-form`} tone="subtle" className={styles.section}>
      <div className={styles.layout}>
        <IntroHeading intro={copy} />
        <Island of={leadForm} props={{ intent, product, posted: useSubmission(intent) }} />
        <div className={styles.next}>
          <Steps steps={copy.items} />
          <RatherTalk />
        </div>
      </div>
    </Section>
  );
}
