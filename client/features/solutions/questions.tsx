import type { ReactNode } from 'react';
import type { Faq } from '#client/content/solutions/solution-page.ts';
import { SOLUTION_TEMPLATE } from '#client/content/solutions/template.ts';
import { Accordion, AccordionItem } from '#client/ui/accordion.tsx';
import { Prose } from '#client/ui/prose.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section, SectionHeading } from '#client/ui/section.tsx';
import styles from './questions.module.css';

export function Questions({ faqs }: { faqs: readonly Faq[] }): ReactNode {
  return (
    <Section aria-labelledby="faqs" className={styles.section}>
      <Reveal className={styles.columns}>
        <SectionHeading id="faqs" {...SOLUTION_TEMPLATE.faqs} />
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
