import '#client/ui/styles/base.css';
import type { ReactNode } from 'react';
import { BackToTop } from './back-to-top.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import styles from './layout.module.css';
import { Logo } from './logo.tsx';
import { useHashScroll } from './use-hash-scroll.ts';

type LayoutProps = {
  /** For pages reached by an emailed link, which have no header or footer. */
  bare?: boolean;
  children: ReactNode;
};

export function Layout({ bare, children }: LayoutProps): ReactNode {
  useHashScroll();
  return (
    <>
      <div data-progress className={styles.progress} />
      {!bare && <Header />}
      <main id="main" tabIndex={-1} data-tone={bare ? 'ink' : undefined} className={bare ? styles.bare : styles.main}>
        {bare && <Logo />}
        {children}
      </main>
      {!bare && <Footer />}
      {!bare && <BackToTop />}
    </>
  );
}
