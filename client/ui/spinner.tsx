import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './spinner.module.css';

/** Sized and coloured by the text around it. Give it a label unless that text says what is happening. */
export function Spinner({ label, className }: { label?: string; className?: string }): ReactNode {
  const ring = <span aria-hidden data-spinner className={classNames(styles.spinner, className)} />;
  if (!label) return ring;
  return (
    <output className={styles.labelled}>
      {ring}
      <span className="visually-hidden">{label}</span>
    </output>
  );
}
