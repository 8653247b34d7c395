import { ChevronDown } from 'lucide';
import type { ReactNode } from 'react';
import type { NavigationLink } from '#client/content/shapes.ts';
import { useCopy, usePage } from '#client/renderer/page-context.ts';
import { classNames } from '#client/ui/class-names.ts';
import { Icon } from '#client/ui/icon.tsx';
import styles from './desktop-navigation.module.css';
import { NavLink } from './nav-link.tsx';
import { ServiceLinks } from './service-links.tsx';
import { SolutionLinks } from './solution-links.tsx';

type DropdownProps = {
  id: string;
  title: string;
  links: readonly NavigationLink[];
  wide?: boolean;
  children: ReactNode;
};

function Dropdown({ id, title, links, wide, children }: DropdownProps): ReactNode {
  const { pathname } = usePage();
  return (
    <li className={styles.dropdown}>
      <button
        type="button"
        popoverTarget={id}
        aria-current={links.some(({ url }) => url === pathname) || undefined}
        className={styles.item}
      >
        {title}
        <Icon of={ChevronDown} size={16} />
      </button>
      <div id={id} popover="auto" data-tone="light" className={classNames(styles.panel, wide && styles.wide)}>
        {children}
      </div>
    </li>
  );
}

function Item({ url, title }: NavigationLink): ReactNode {
  return (
    <li>
      <NavLink url={url} className={styles.item}>
        {title}
      </NavLink>
    </li>
  );
}

export function DesktopNavigation(): ReactNode {
  const { layout, solutions } = useCopy();
  return (
    <nav aria-label={layout.labels.main} className={styles.navigation}>
      <ul className={styles.items}>
        <Item {...layout.home} />
        <Dropdown id="menu-solutions" title={layout.headings.solutions} links={solutions.navigation} wide>
          <SolutionLinks />
        </Dropdown>
        <Dropdown id="menu-services" title={layout.headings.services} links={layout.services}>
          <ServiceLinks />
        </Dropdown>
        {layout.company.map((link) => (
          <Item key={link.url} {...link} />
        ))}
      </ul>
    </nav>
  );
}
