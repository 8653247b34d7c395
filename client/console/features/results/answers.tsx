import type { ReactNode } from 'react';
import type { Results } from '#shared/contracts/results.ts';
import { Line, Lines } from '#client/console/ui/record-layout.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { counted } from '#client/console/ui/words.tsx';
import styles from './charts.module.css';
import { shown } from './series.tsx';

function Choice({ label, several, answered, options }: Omit<Results['choices'][number], 'key'>): ReactNode {
  return (
    <Panel title={label}>
      <p className="muted">
        {`Answered by ${counted(answered, 'person', 'people')} with a seat, or waiting for one.`}
        {several && ' Each could choose several.'}
      </p>
      <div className={styles.chart}>
        {options.map(({ option, count, dropped }) => {
          const share = Math.round((100 * count) / Math.max(answered, 1));
          return (
            <div key={option} className={styles.source}>
              <span>
                <strong>{option}</strong>
                {dropped && <span className="muted"> (no longer offered)</span>}
              </span>
              <div className={`${styles.bar} ${styles.share}`}>
                <span data-series="confirmed" style={{ width: `${share}%` }} />
                {`${shown(count)} (${share}%)`}
              </div>
            </div>
          );
        })}
      </div>
    </Panel>
  );
}

export function Answers({ choices, consents }: Pick<Results, 'choices' | 'consents'>): ReactNode {
  return (
    <>
      {choices.map(({ key, ...question }) => (
        <Choice key={key} {...question} />
      ))}
      {consents.length > 0 && (
        <Panel title="Consents">
          <Lines>
            {consents.map(({ key, wordings, people }) => (
              <Line key={key} title={wordings[0]} aside={<strong>{counted(people, 'person', 'people')}</strong>} />
            ))}
          </Lines>
          <p className="muted">
            These people have verified their address and have not withdrawn. For their list, choose Guests, then Export.
          </p>
        </Panel>
      )}
    </>
  );
}
