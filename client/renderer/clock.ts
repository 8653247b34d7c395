import { useEffect, useState, useSyncExternalStore } from 'react';
import { usePageState } from './page-context.ts';

const neverChanges = (): (() => void) => () => {};

/** False on the server and while hydrating, which is also what a visitor without JavaScript is left with. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

/** The server's render time while hydrating, since a cached page may be a minute old; then the browser's clock. */
export function useNow(tickMilliseconds: number): number {
  const { renderedAt } = usePageState();
  const hydrated = useHydrated();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), tickMilliseconds);
    return () => clearInterval(timer);
  }, [tickMilliseconds]);
  return hydrated ? now : renderedAt;
}
