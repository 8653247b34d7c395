import { ChevronDown, Menu, X } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './mobile-navigation.module.css';
import { NavLink } from './nav-link.tsx';
import { COMPANY_NAVIGATION, HOME } from './navigation.ts';
import { ServiceLinks } from './service-links.tsx';
import { SolutionLinks } from './solution-links.tsx';

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details name="mobile-menu" className={styles.group}>
      <summary className={styles.item}>
        {title}
        <ChevronDown size={20} />
      </summary>
      {children}
    </details>
  );
}

export function MobileNavigation(): ReactNode {
  return (
    <nav aria-label="Main" className={styles.navigation}>
      <button type="button" popoverTarget="menu-mobile" aria-label="Menu" className={styles.toggle}>
        <Menu className={styles.whenClosed} />
        <X className={styles.whenOpen} />
      </button>
      <div id="menu-mobile" popover="auto" className={styles.panel}>
        <NavLink url={HOME.url} className={styles.item}>
          {HOME.title}
        </NavLink>
        <Group title="Solutions">
          <SolutionLinks />
        </Group>
        <Group title="Services">
          <ServiceLinks />
        </Group>
        {COMPANY_NAVIGATION.map(({ url, title }) => (
          <NavLink key={url} url={url} className={styles.item}>
            {title}
          </NavLink>
        ))}
      </div>
    </nav>
  );
}
