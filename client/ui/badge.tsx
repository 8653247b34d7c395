import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './badge.module.css';
import { classNames } from './class-names.ts';
import type { Status } from './status.ts';

type BadgeProps = {
  status?: Status | 'neutral' | 'accent';
  icon?: LucideIcon;
  className?: string;
  children: ReactNode;
};

export function Badge({ status = 'accent', icon: Icon, className, children }: BadgeProps): ReactNode {
  return (
    <span data-status={status} className={classNames(styles.badge, className)}>
      {Icon && <Icon size={14} strokeWidth={2.25} />}
      {children}
    </span>
  );
}
