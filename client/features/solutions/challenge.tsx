import type { ReactNode } from 'react';
import type { PainPoint } from '#client/content/solutions/solution-page.ts';
import { useCopy } from '#client/renderer/page-context.ts';
import { Card } from '#client/ui/card.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section } from '#client/ui/section.tsx';
import styles from './challenge.module.css';

type ChallengeProps = { headline: string; text: string; painPoints: readonly PainPoint[] };

export function Challenge({ headline, text, painPoints }: ChallengeProps): ReactNode {
  const { template } = useCopy().solutions;
  return (
    <Section tone="subtle" aria-labelledby="challenge">
      <Reveal className={styles.statement}>
        <h2 id="challenge" className={styles.label}>
          {template.challenge}
        </h2>
        <p className={styles.headline}>{headline}</p>
        <p className={styles.text}>{text}</p>
      </Reveal>
      <ol className={styles.painPoints}>
        {painPoints.map(({ title, description }, index) => (
          <Reveal as="li" key={title} step={index % 4}>
            <Card className={styles.card}>
              <span aria-hidden className={styles.number}>
                {index + 1}
              </span>
              <h3>{title}</h3>
              <p>{description}</p>
            </Card>
          </Reveal>
        ))}
      </ol>
    </Section>
  );
}
