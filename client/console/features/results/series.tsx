import type { ReactNode } from 'react';
import type { Tally } from '#shared/contracts/results.ts';
import styles from './charts.module.css';

export type Series = keyof Tally;
/** A period or a source, by the name that the chart and its table both give it. */
export type Row = Tally & { label: string };

export const SERIES_LABELS: Record<Series, string> = {
  registered: 'Registered',
  confirmed: 'Confirmed',
  asked_for_demo: 'Later asked for a demo',
};
export const SERIES = Object.keys(SERIES_LABELS) as Series[];

export const shown = (count: number): string => count.toLocaleString('en');

export const rowWords = ({ label, registered, confirmed }: Row): string =>
  `${label}: ${shown(registered)} registered, ${shown(confirmed)} confirmed`;

export function Legend({ of }: { of: Series[] }): ReactNode {
  return (
    <div className={styles.legend}>
      {of.map((series) => (
        <span key={series}>
          <i data-series={series} />
          {SERIES_LABELS[series]}
        </span>
      ))}
    </div>
  );
}
