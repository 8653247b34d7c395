import type { ReactNode } from 'react';
import type { IconPoint } from '#client/content/shapes.ts';
import { Card, CardGrid, IconTile } from '#client/ui/card.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import styles from './spotlight-grid.module.css';

/** Cards, of which the first is twice as wide and set on ink. `children` go inside that one. */
export function SpotlightGrid({ points, children }: { points: IconPoint[]; children?: ReactNode }): ReactNode {
  return (
    <CardGrid columns={3} className={styles.grid}>
      {points.map(({ icon, title, text }, index) => (
        <Reveal as="li" key={title}>
          <Card data-tone={index === 0 ? 'ink' : undefined}>
            <IconTile icon={icon} />
            <h3>{title}</h3>
            <p>{text}</p>
            {index === 0 && children}
          </Card>
        </Reveal>
      ))}
    </CardGrid>
  );
}
