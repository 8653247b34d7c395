import { useSyncExternalStore } from 'react';

const neverChanges = (): (() => void) => () => {};

/** False on the server and during hydration, true once event handlers work. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
