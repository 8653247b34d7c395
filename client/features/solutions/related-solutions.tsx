import { ArrowRight } from 'lucide';
import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { Card, CardGrid, CardLink } from '#client/ui/card.tsx';
import { Icon } from '#client/ui/icon.tsx';
import { Section } from '#client/ui/section.tsx';
import styles from './related-solutions.module.css';
import type { SolutionView } from './solution-view.ts';

export function RelatedSolutions({ solutions }: { solutions: SolutionView['related'] }): ReactNode {
  const { template } = useCopy().solutions;
  return (
    <Section tone="subtle" aria-labelledby="related" className={styles.section}>
      <h2 id="related">{template.related}</h2>
      <CardGrid className={styles.cards}>
        {solutions.map(({ title, snippet, link }) => (
          <Card as="li" key={link}>
            <h3>
              <CardLink href={link}>{title}</CardLink>
              <Icon of={ArrowRight} size={20} />
            </h3>
            <p>{snippet}</p>
          </Card>
        ))}
      </CardGrid>
    </Section>
  );
}
