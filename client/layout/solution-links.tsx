import type { ReactNode } from 'react';
import { SOLUTION_GROUPS, SOLUTION_NAVIGATION } from '#client/content/solutions/navigation.ts';
import { Eyebrow } from '#client/ui/section.tsx';
import styles from './menu-links.module.css';
import { NavLink } from './nav-link.tsx';

export function SolutionLinks(): ReactNode {
  return (
    <div className={styles.groups}>
      {SOLUTION_GROUPS.map((group) => (
        <div key={group} className={styles.group}>
          <Eyebrow>{group}</Eyebrow>
          <ul aria-label={group} className={styles.solutions}>
            {SOLUTION_NAVIGATION.filter((entry) => entry.group === group).map(({ url, title }) => (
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
