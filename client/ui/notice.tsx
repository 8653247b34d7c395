import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import { Icon } from './icon.tsx';
import styles from './notice.module.css';
import { STATUS_ICONS, type Status } from './status.ts';
import { Text } from './text.tsx';

type NoticeProps = ComponentProps<'div'> & { status: Status; title?: string };

/** A message in the flow of the page. It stands in for a dialog where there is no JavaScript. */
export function Notice({ status, title, className, children, ...attributes }: NoticeProps): ReactNode {
  return (
    <div
      role={status === 'error' || status === 'warning' ? 'alert' : 'status'}
      {...attributes}
      data-tone="light"
      data-status={status}
      className={classNames(styles.notice, className)}
    >
      <Icon of={STATUS_ICONS[status]} size={20} />
      <div className={styles.text}>
        {title && <strong>{title}</strong>}
        <Text>{children}</Text>
      </div>
    </div>
  );
}
