import type { ReactNode } from 'react';
import { usePage } from '#client/renderer/page-context.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Container } from '#client/ui/section.tsx';
import { DesktopNavigation } from './desktop-navigation.tsx';
import styles from './header.module.css';
import { Logo } from './logo.tsx';
import { MobileNavigation } from './mobile-navigation.tsx';
import { BOOK_DEMO } from './navigation.ts';

export function Header(): ReactNode {
  // On the home page it keeps the query, which may name a product or a campaign.
  const demoUrl = usePage().pathname === '/' ? BOOK_DEMO.url.slice(1) : BOOK_DEMO.url;
  return (
    <header data-tone="ink" className={styles.header}>
      <a href="#main" className={styles.skip}>
        Skip to content
      </a>
      <Container className={styles.bar}>
        <Logo />
        <DesktopNavigation />
        <div className={styles.end}>
          <ButtonLink href={demoUrl} size="sm" className={styles.demo}>
            {BOOK_DEMO.title}
          </ButtonLink>
          <MobileNavigation />
        </div>
      </Container>
    </header>
  );
}
