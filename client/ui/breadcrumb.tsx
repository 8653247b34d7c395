import type { ReactNode } from 'react';
import styles from './breadcrumb.module.css';
import { Link } from './link.tsx';
import { useWords } from './words.ts';

export type Crumb = { name: string; path: string; lang?: string | undefined };

/** The last entry is the current page, and is not a link. */
export function Breadcrumb({ trail, className }: { trail: Crumb[]; className?: string }): ReactNode {
  return (
    <nav aria-label={useWords('page').breadcrumb} className={className}>
      <ol className={styles.trail}>
        {trail.map(({ name, path, lang }, index) => (
          <li key={path}>
            {index === trail.length - 1 ? (
              <span aria-current="page" lang={lang}>
                {name}
              </span>
            ) : (
              <Link href={path}>{name}</Link>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
