import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import styles from './menu-links.module.css';
import { NavLink } from './nav-link.tsx';

export function ServiceLinks(): ReactNode {
  const { layout } = useCopy();
  return (
    <ul className={styles.services}>
      {layout.services.map(({ url, title, summary }) => (
        <li key={url}>
          <NavLink url={url} className={styles.link}>
            {title}
          </NavLink>
          <p>{summary}</p>
        </li>
      ))}
    </ul>
  );
}
