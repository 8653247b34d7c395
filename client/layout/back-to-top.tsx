import { ArrowUp } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { scrollBehavior, watchScroll } from '#client/ui/scroll.ts';
import styles from './layout.module.css';

const THRESHOLD_PX = 500;

function backToTop(): void {
  // The button is about to vanish, and would take the keyboard's place with it.
  document.querySelector('main')?.focus({ preventScroll: true });
  scrollTo({ top: 0, behavior: scrollBehavior() });
}

export function BackToTop(): ReactNode {
  const visible = useSyncExternalStore(
    watchScroll,
    () => scrollY > THRESHOLD_PX,
    () => false,
  );
  return (
    <button type="button" aria-label="Back to top" hidden={!visible} className={styles.backToTop} onClick={backToTop}>
      <ArrowUp size={20} />
    </button>
  );
}
