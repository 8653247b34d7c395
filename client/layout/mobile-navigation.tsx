import { ChevronDown, Menu, X } from 'lucide';
import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { Icon } from '#client/ui/icon.tsx';
import styles from './mobile-navigation.module.css';
import { NavLink } from './nav-link.tsx';
import { ServiceLinks } from './service-links.tsx';
import { SolutionLinks } from './solution-links.tsx';

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details name="mobile-menu" className={styles.group}>
      <summary className={styles.item}>
        {title}
        <Icon of={ChevronDown} size={20} />
      </summary>
      {children}
    </details>
  );
}

export function MobileNavigation(): ReactNode {
  const { layout } = useCopy();
  return (
    <nav aria-label={layout.labels.main} className={styles.navigation}>
      <button type="button" popoverTarget="menu-mobile" aria-label={layout.labels.menu} className={styles.toggle}>
        <Icon of={Menu} className={styles.whenClosed} />
        <Icon of={X} className={styles.whenOpen} />
      </button>
      <div id="menu-mobile" popover="auto" className={styles.panel}>
        <NavLink url={layout.home.url} className={styles.item}>
          {layout.home.title}
        </NavLink>
        <Group title={layout.headings.solutions}>
          <SolutionLinks />
        </Group>
        <Group title={layout.headings.services}>
          <ServiceLinks />
        </Group>
        {layout.company.map(({ url, title }) => (
          <NavLink key={url} url={url} className={styles.item}>
            {title}
          </NavLink>
        ))}
      </div>
    </nav>
  );
}
