import type { IconNode } from 'lucide';
import { createElement, type ComponentProps, type HTMLAttributes, type ReactNode } from 'react';
import styles from './card.module.css';
import { classNames } from './class-names.ts';
import { Icon } from './icon.tsx';
import { Link } from './link.tsx';

type CardProps = HTMLAttributes<HTMLElement> & {
  as?: 'div' | 'li' | 'article' | 'aside' | 'section';
  /** Runs to the card's edges, above its content. */
  media?: ReactNode;
};

export function Card({ as = 'div', media, className, children, ...attributes }: CardProps): ReactNode {
  return createElement(
    as,
    { ...attributes, className: classNames(styles.card, className) },
    media && <div className={styles.media}>{media}</div>,
    children,
  );
}

/** A link whose target is the whole card. Other links and buttons in the card stay usable. */
export function CardLink({ className, children, ...attributes }: ComponentProps<typeof Link>): ReactNode {
  return (
    <Link {...attributes} className={classNames(styles.link, className)}>
      {children}
    </Link>
  );
}

type CardGridProps = ComponentProps<'ul'> & { columns?: 2 | 3 | 4 };

export function CardGrid({ columns = 3, className, ...attributes }: CardGridProps): ReactNode {
  return <ul {...attributes} data-columns={columns} className={classNames(styles.grid, className)} />;
}

type IconTileProps = { icon: IconNode; status?: 'accent' | 'error' | 'warning'; className?: string };

export function IconTile({ icon, status = 'accent', className }: IconTileProps): ReactNode {
  return (
    <span data-status={status} className={classNames(styles.tile, className)}>
      <Icon of={icon} size={22} strokeWidth={1.8} />
    </span>
  );
}
