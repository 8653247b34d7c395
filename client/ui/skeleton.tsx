import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './skeleton.module.css';

type SkeletonProps = { shape?: 'line' | 'title' | 'cover' | 'button'; className?: string };

export function Skeleton({ shape = 'line', className }: SkeletonProps): ReactNode {
  return <span aria-hidden className={classNames(styles.skeleton, styles[shape], className)} />;
}
