import { Link } from '@tanstack/react-router';
import type { IconNode } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import styles from './button.module.css';

/** `main` is for the one main action of a screen or dialog. */
type Look = { variant?: 'main' | 'plain' | 'quiet' | 'danger'; icon?: IconNode };

/** While `busy` it takes no click, and keeps the focus. */
export function Button({
  variant = 'plain',
  icon,
  busy,
  children,
  onClick,
  type,
  ...rest
}: Look & ComponentProps<'button'> & { busy?: boolean }): ReactNode {
  return (
    <button
      {...rest}
      type={type === 'submit' ? 'submit' : 'button'}
      data-variant={variant}
      aria-disabled={busy || undefined}
      className={styles.button}
      onClick={busy ? (event) => event.preventDefault() : onClick}
    >
      {icon && <Icon of={icon} size={16} />}
      {children}
    </button>
  );
}

/** `to` is a screen; `href` is anything else, such as the public page or a download. */
export function ButtonLink({
  variant = 'plain',
  icon,
  to,
  children,
  ...rest
}: Look & Omit<ComponentProps<'a'>, 'ref'> & { to?: string }): ReactNode {
  const look = { 'data-variant': variant, className: styles.button };
  const content = (
    <>
      {icon && <Icon of={icon} size={16} />}
      {children}
    </>
  );
  return to === undefined ? (
    <a {...rest} {...look}>
      {content}
    </a>
  ) : (
    <Link to={to} aria-label={rest['aria-label']} {...look}>
      {content}
    </Link>
  );
}
