import { useState, type PointerEvent, type ReactNode } from 'react';
import styles from './charts.module.css';
import { Legend, rowWords, shown, type Row, type Series } from './series.tsx';

/** Those who confirmed are among those who registered, so one column is drawn over the other. */
const DRAWN: Series[] = ['registered', 'confirmed'];

/** A round number at or above the tallest column, whose half is whole too. */
function topOfScale(most: number): number {
  const step = Math.max(2, 10 ** Math.floor(Math.log10(most)) / (most < 100 ? 1 : 2));
  return Math.ceil(most / step) * step;
}

export function TimeChart({ rows }: { rows: Row[] }): ReactNode {
  const [pointedAt, setPointedAt] = useState<number>();
  const busiest = rows.reduce((most, row) => (row.registered > most.registered ? row : most));
  const top = topOfScale(busiest.registered);
  const pointed = pointedAt === undefined ? undefined : rows[pointedAt];

  function point({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointedAt(Math.floor(((clientX - left) / width) * rows.length));
  }

  return (
    <figure className={styles.chart}>
      <div aria-hidden className={styles.chart}>
        <Legend of={DRAWN} />
        <div className={styles.plot}>
          <div className={styles.scale}>
            {[top, top / 2, 0].map((mark) => (
              <span key={mark}>{shown(mark)}</span>
            ))}
          </div>
          <div
            className={styles.columns}
            onPointerDown={point}
            onPointerMove={point}
            onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointedAt(undefined)}
          >
            {rows.map((row, index) => (
              <div key={index} data-pointed={row === pointed || undefined}>
                {DRAWN.map(
                  (series) =>
                    row[series] > 0 && (
                      <span key={series} data-series={series} style={{ height: `${(100 * row[series]) / top}%` }} />
                    ),
                )}
              </div>
            ))}
          </div>
          <div className={styles.axis}>
            <span>{rows[0]?.label}</span>
            {rows.length > 1 && <span>{rows.at(-1)?.label}</span>}
          </div>
        </div>
      </div>
      <figcaption className={styles.readout}>
        {pointed ? rowWords(pointed) : `The busiest was ${rowWords(busiest)}`}.
      </figcaption>
    </figure>
  );
}
