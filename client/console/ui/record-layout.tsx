import type { ReactNode } from 'react';
import styles from './record-layout.module.css';

export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

/** A short list inside a panel, where a table would be too much. */
export function Lines({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.lines}>{children}</ul>;
}

type LineProps = { title: ReactNode; about?: ReactNode; aside?: ReactNode; children?: ReactNode };

export function Line({ title, about, aside, children }: LineProps): ReactNode {
  return (
    <li>
      <div>
        {title}
        {about && <div className="muted">{about}</div>}
      </div>
      <div>{aside}</div>
      {children && <div className={styles.below}>{children}</div>}
    </li>
  );
}

/** The few numbers that a screen is about. */
export function Figures({ of }: { of: { label: string; count: number; note?: string | undefined }[] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {of.map(({ label, count, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{count.toLocaleString('en')}</dd>
          {note && <dd>{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
