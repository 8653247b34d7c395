import type { ReactNode } from 'react';
import styles from './breadcrumb.module.css';
import { useWords } from './words.ts';

export type Crumb = { name: string; path: string };

/** The last entry is the current page, and is not a link. */
export function Breadcrumb({ trail, className }: { trail: Crumb[]; className?: string }): ReactNode {
  return (
    <nav aria-label={useWords('page').breadcrumb} className={className}>
      <ol className={styles.trail}>
        {trail.map(({ name, path }, index) => (
          <li key={path}>
            {index === trail.length - 1 ? <span aria-current="page">{name}</span> : <a href={path}>{name}</a>}
          </li>
        ))}
      </ol>
    </nav>
  );
}
