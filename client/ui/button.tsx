import { ArrowRight } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { classNames } from './class-names.ts';
import { Icon } from './icon.tsx';
import { Link } from './link.tsx';
import { Spinner } from './spinner.tsx';
import { Text } from './text.tsx';

type Look = {
  variant?: 'primary' | 'secondary' | 'danger' | 'text';
  size?: 'sm' | 'md' | 'lg';
  block?: boolean;
  className?: string;
};

function buttonClass({ variant = 'primary', size = 'md', block, className }: Look): string {
  return classNames(styles.button, styles[variant], styles[size], block && styles.block, className);
}

type ButtonProps = ComponentProps<'button'> & Look & { busy?: boolean };

export function Button(props: ButtonProps): ReactNode {
  const { variant, size, block, className, busy, disabled, children, ...attributes } = props;
  return (
    <button
      type="button"
      {...attributes}
      disabled={disabled || busy}
      data-busy={busy || undefined}
      className={buttonClass({ variant, size, block, className })}
    >
      {busy && <Spinner />}
      <Text>{children}</Text>
    </button>
  );
}

type ButtonLinkProps = ComponentProps<'a'> & Look & { href: string; arrow?: boolean };

export function ButtonLink(props: ButtonLinkProps): ReactNode {
  const { variant, size, block, className, arrow, children, ...attributes } = props;
  return (
    <Link {...attributes} className={buttonClass({ variant, size, block, className })}>
      <Text>{children}</Text>
      {arrow && <Icon of={ArrowRight} size={18} className={styles.arrow} />}
    </Link>
  );
}

export function ButtonRow({ className, ...attributes }: ComponentProps<'div'>): ReactNode {
  return <div {...attributes} className={classNames(styles.row, className)} />;
}
