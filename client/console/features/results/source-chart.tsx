import type { ReactNode } from 'react';
import styles from './charts.module.css';
import { Legend, SERIES, SERIES_LABELS, shown, type Row } from './series.tsx';

export function SourceChart({ rows }: { rows: Row[] }): ReactNode {
  const most = Math.max(...rows.map(({ registered }) => registered));
  return (
    <figure className={styles.chart}>
      <div aria-hidden>
        <Legend of={SERIES} />
      </div>
      {rows.map((row) => (
        <div key={row.label} className={styles.source}>
          <strong>{row.label}</strong>
          <div>
            {SERIES.map((series) => (
              <div key={series} className={styles.bar}>
                <span data-series={series} style={{ width: `${(100 * row[series]) / most}%` }} />
                {shown(row[series])}
                <span className="visually-hidden"> {SERIES_LABELS[series].toLowerCase()}</span>
              </div>
            ))}
          </div>
        </div>
      ))}
    </figure>
  );
}
