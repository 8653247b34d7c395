import type { ReactNode } from 'react';
import { InOnePiece } from '#client/renderer/in-one-piece.tsx';
import { useCopy, usePage } from '#client/renderer/page-context.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Container } from '#client/ui/section.tsx';
import { DesktopNavigation } from './desktop-navigation.tsx';
import styles from './header.module.css';
import { LanguageSwitch } from './language-switch.tsx';
import { Logo } from './logo.tsx';
import { MobileNavigation } from './mobile-navigation.tsx';

export function Header(): ReactNode {
  const { layout } = useCopy();
  // On the home page it keeps the query, which may name a product or a campaign.
  const demoUrl = usePage().pathname === '/' ? layout.bookDemo.url.slice(1) : layout.bookDemo.url;
  return (
    <InOnePiece as="header" data-tone="ink" className={styles.header}>
      <a href="#main" className={styles.skip}>
        {layout.skip}
      </a>
      <Container className={styles.bar}>
        <Logo />
        <DesktopNavigation />
        <div className={styles.end}>
          <LanguageSwitch />
          <ButtonLink href={demoUrl} size="sm" className={styles.demo}>
            {layout.bookDemo.title}
          </ButtonLink>
          <MobileNavigation />
        </div>
      </Container>
    </InOnePiece>
  );
}
