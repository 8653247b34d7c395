import { useEffect, useSyncExternalStore } from 'react';

function watchVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

export const useIsVisible = (): boolean => useSyncExternalStore(watchVisibility, () => !document.hidden);

/** The browser lets go whenever the page is hidden, and refuses on a low battery. */
export function useAwake(): void {
  const isVisible = useIsVisible();
  useEffect(() => {
    const lock =
      isVisible && 'wakeLock' in navigator ? navigator.wakeLock.request('screen').catch(() => undefined) : undefined;
    return () => void lock?.then((held) => held?.release());
  }, [isVisible]);
}
