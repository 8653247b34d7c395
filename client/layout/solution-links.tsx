import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { Eyebrow } from '#client/ui/section.tsx';
import styles from './menu-links.module.css';
import { NavLink } from './nav-link.tsx';

export function SolutionLinks(): ReactNode {
  const { solutions } = useCopy();
  return (
    <div className={styles.groups}>
      {solutions.groups.map((group) => (
        <div key={group} className={styles.group}>
          <Eyebrow>{group}</Eyebrow>
          <ul aria-label={group} className={styles.solutions}>
            {solutions.navigation
              .filter((entry) => entry.group === group)
              .map(({ url, title }) => (
                <li key={url}>
                  <NavLink url={url} className={styles.link}>
                    {title}
                  </NavLink>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
