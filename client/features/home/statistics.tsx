import type { ReactNode } from 'react';
import type { Statistic } from '#client/content/shapes.ts';
import { useCopy } from '#client/renderer/page-context.ts';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section } from '#client/ui/section.tsx';
import styles from './statistics.module.css';

const COLUMNS = 25;
const DOT_PITCH = 10;

/** Rows of dots, as one path: a zero-length line with round ends is a dot. */
function dots(count: number): string {
  return Array.from({ length: Math.ceil(count / COLUMNS) }, (_, row) => {
    const length = (Math.min(COLUMNS, count - row * COLUMNS) - 1) * DOT_PITCH;
    return `M4 ${4 + row * DOT_PITCH}h${length + 1}`;
  }).join('');
}

function DotChart({ value, unit }: Statistic): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 248 48" strokeDasharray={`0 ${DOT_PITCH}`} className={styles.chart}>
      {unit === 'percent' && <path d={dots(100)} className={styles.whole} />}
      <path d={dots(value)} />
    </svg>
  );
}

export function Statistics(): ReactNode {
  const { statistics } = useCopy().home;
  const { items, source } = statistics;
  return (
    <Section id="statistics" tone="ink">
      <IntroHeading intro={statistics} />
      <ul className={styles.figures}>
        {items.map((item, index) => (
          <Reveal as="li" key={item.text} step={index % 4} data-unit={item.unit}>
            <strong>{item.unit === 'percent' ? `${item.value}%` : item.value}</strong>
            <DotChart {...item} />
            <p>{item.text}</p>
          </Reveal>
        ))}
      </ul>
      <p className={styles.source}>
        {source.label} {source.publisher}, <cite>{source.report}</cite>.
      </p>
    </Section>
  );
}
