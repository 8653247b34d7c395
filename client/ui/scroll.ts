const SCROLL_THROTTLE_MS = 50;

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function scrollBehavior(): ScrollBehavior {
  return prefersReducedMotion() ? 'instant' : 'smooth';
}

/** Calls back at most once per throttle period, and always after the last scroll. Returns the way to stop. */
export function watchScroll(onScroll: () => void): () => void {
  let timer: number | undefined;
  const schedule = (): void => {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      onScroll();
    }, SCROLL_THROTTLE_MS);
  };
  addEventListener('scroll', schedule, { passive: true });
  addEventListener('resize', schedule);
  return () => {
    clearTimeout(timer);
    removeEventListener('scroll', schedule);
    removeEventListener('resize', schedule);
  };
}
