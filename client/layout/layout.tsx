import '#client/ui/styles/base.css';
import { ArrowUp } from 'lucide';
import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { Icon } from '#client/ui/icon.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { LanguageOffer, LanguageSwitch } from './language-switch.tsx';
import styles from './layout.module.css';
import { Logo } from './logo.tsx';

type LayoutProps = {
  /** For pages reached by an emailed link, which have no header or footer. */
  bare?: boolean;
  children: ReactNode;
};

export function Layout({ bare, children }: LayoutProps): ReactNode {
  const { layout } = useCopy();
  return (
    <>
      {!bare && <Header />}
      {!bare && <LanguageOffer />}
      <main id="main" tabIndex={-1} data-tone={bare ? 'ink' : undefined} className={bare ? styles.bare : styles.main}>
        {bare && <Logo />}
        {children}
        {bare && <LanguageSwitch named />}
      </main>
      {!bare && <Footer />}
      {!bare && (
        <button
          type="button"
          aria-label={layout.labels.backToTop}
          hidden
          data-back-to-top=""
          className={styles.backToTop}
        >
          <Icon of={ArrowUp} size={20} />
        </button>
      )}
    </>
  );
}
