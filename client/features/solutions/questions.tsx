import type { ReactNode } from 'react';
import type { Faq } from '#client/content/solutions/solution-page.ts';
import { useCopy } from '#client/renderer/page-context.ts';
import { Accordion, AccordionItem } from '#client/ui/accordion.tsx';
import { Prose } from '#client/ui/prose.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section, SectionHeading } from '#client/ui/section.tsx';
import styles from './questions.module.css';

export function Questions({ faqs }: { faqs: readonly Faq[] }): ReactNode {
  const { template } = useCopy().solutions;
  return (
    <Section aria-labelledby="faqs" className={styles.section}>
      <Reveal className={styles.columns}>
        <SectionHeading id="faqs" {...template.faqs} />
        <Accordion>
          {faqs.map(({ question, answer }) => (
            <AccordionItem key={question} title={question} group="faqs">
              <Prose html={answer} />
            </AccordionItem>
          ))}
        </Accordion>
      </Reveal>
    </Section>
  );
}
