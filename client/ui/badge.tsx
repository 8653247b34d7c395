import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import styles from './badge.module.css';
import { classNames } from './class-names.ts';
import { Icon } from './icon.tsx';
import type { Status } from './status.ts';

type BadgeProps = {
  status?: Status | 'neutral' | 'accent';
  icon?: IconNode;
  className?: string;
  children: ReactNode;
};

export function Badge({ status = 'accent', icon, className, children }: BadgeProps): ReactNode {
  return (
    <span data-status={status} className={classNames(styles.badge, className)}>
      {icon && <Icon of={icon} size={14} strokeWidth={2.25} />}
      {children}
    </span>
  );
}
