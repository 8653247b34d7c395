import { ChevronRight } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import styles from './options.module.css';

type Props = {
  title: string;
  /** What is set, to be read while it is folded. */
  said: (string | false)[];
  whenUnset: string;
  children: ReactNode;
};

export function Group({ title, said, whenUnset, children }: Props): ReactNode {
  return (
    <details className={styles.group}>
      <summary>
        <Icon of={ChevronRight} size={16} />
        <h2>{title}</h2>
        <span className="muted">{said.filter(Boolean).join(' · ') || whenUnset}</span>
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
