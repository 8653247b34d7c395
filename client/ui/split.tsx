import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './split.module.css';

/** Two children side by side on wide screens, one above the other on narrow ones. */
export function Split({
  centered,
  className,
  ...attributes
}: ComponentProps<'div'> & { centered?: boolean }): ReactNode {
  return <div {...attributes} className={classNames(styles.split, centered && styles.centered, className)} />;
}
