import type { ReactNode } from 'react';
import styles from './filters.module.css';

export type Filter = { value: string | undefined; label: string; count: number };
type FiltersProps = { label: string; of: Filter[]; chosen: string | undefined; onChoose: (value?: string) => void };

/** Counts that are also the filter. One that would show nothing is left out. */
export function Filters({ label, of, chosen, onChoose }: FiltersProps): ReactNode {
  return (
    <fieldset aria-label={label} className={`row ${styles.filters}`}>
      {of
        .filter(({ value, count }) => count > 0 || value === chosen || value === undefined)
        .map(({ value, label: words, count }) => (
          <button key={words} type="button" aria-pressed={value === chosen} onClick={() => onChoose(value)}>
            {words} <b>{count.toLocaleString('en')}</b>
          </button>
        ))}
    </fieldset>
  );
}
