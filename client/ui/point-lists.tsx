import { Check, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { IconTile } from './card.tsx';
import { classNames } from './class-names.ts';
import { Icon } from './icon.tsx';
import styles from './point-lists.module.css';
import { Reveal } from './reveal.tsx';

type Point = { title: string; text: string };

type PointGridProps = { points: (Point & { icon: IconNode })[]; columns: 3 | 4; status?: 'accent' | 'error' };

/** One panel, ruled into cells. */
export function PointGrid({ points, columns, status }: PointGridProps): ReactNode {
  return (
    <Reveal as="ul" data-columns={columns} className={styles.grid}>
      {points.map(({ icon, title, text }) => (
        <li key={title}>
          <IconTile icon={icon} status={status} />
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </Reveal>
  );
}

/** Numbered and joined by a line. `across` lays them side by side where there is room. */
export function Steps({ steps, across }: { steps: Point[]; across?: boolean }): ReactNode {
  return (
    <ol className={classNames(styles.steps, across && styles.across)}>
      {steps.map(({ title, text }, index) => (
        <Reveal as="li" key={title} step={across ? index : undefined}>
          <h3>{title}</h3>
          <p>{text}</p>
        </Reveal>
      ))}
    </ol>
  );
}

/** Rows between rules, for points that have no order. */
export function RuledList({ points }: { points: Point[] }): ReactNode {
  return (
    <ul className={styles.ruled}>
      {points.map(({ title, text }) => (
        <Reveal as="li" key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </Reveal>
      ))}
    </ul>
  );
}

export function CheckList({ items, className }: { items: string[]; className?: string }): ReactNode {
  return (
    <ul className={classNames(styles.checks, className)}>
      {items.map((item) => (
        <li key={item}>
          <Icon of={Check} size={18} strokeWidth={2.5} />
          {item}
        </li>
      ))}
    </ul>
  );
}
