import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { Prose } from '#client/ui/prose.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section, SectionHeading } from '#client/ui/section.tsx';
import styles from './feature-blocks.module.css';
import type { FeatureView } from './solution-view.ts';

/** `children` close the section, below the last block. */
export function FeatureBlocks({ features, children }: { features: FeatureView[]; children: ReactNode }): ReactNode {
  const { template } = useCopy().solutions;
  return (
    <Section aria-labelledby="features">
      <SectionHeading id="features" align="center" className={styles.heading} {...template.features} />
      <div className={styles.blocks}>
        {features.map(({ title, description, picture }) => (
          <Reveal as="article" key={title} className={styles.block}>
            <div className={styles.text}>
              <h3>{title}</h3>
              <Prose html={description} className={styles.description} />
            </div>
            <img {...picture} alt={picture.alt} loading="lazy" className={styles.picture} />
          </Reveal>
        ))}
        {children}
      </div>
    </Section>
  );
}
