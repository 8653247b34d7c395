import type { ReactNode } from 'react';
import styles from './menu-links.module.css';
import { NavLink } from './nav-link.tsx';
import { SERVICE_NAVIGATION } from './navigation.ts';

export function ServiceLinks(): ReactNode {
  return (
    <ul className={styles.services}>
      {SERVICE_NAVIGATION.map(({ url, title, summary }) => (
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
