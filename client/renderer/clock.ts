import { useEffect, useState } from 'react';
import { useHydrated } from '#client/ui/use-hydrated.ts';
import { usePageState } from './page-state.ts';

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
