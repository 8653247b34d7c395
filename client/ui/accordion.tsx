import { Plus } from 'lucide';
import type { ReactNode } from 'react';
import styles from './accordion.module.css';
import { classNames } from './class-names.ts';
import { Icon } from './icon.tsx';

export function Accordion({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return <div className={classNames(styles.accordion, className)}>{children}</div>;
}

type AccordionItemProps = {
  title: ReactNode;
  /** Items that share a group open one at a time. */
  group?: string;
  open?: boolean;
  children: ReactNode;
};

export function AccordionItem({ title, group, open, children }: AccordionItemProps): ReactNode {
  return (
    <details name={group} open={open} className={styles.item}>
      <summary>
        <span>{title}</span>
        <Icon of={Plus} size={20} />
      </summary>
      <div className={styles.panel}>{children}</div>
    </details>
  );
}
