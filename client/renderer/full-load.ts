const NAVIGATION_DEADLINE = 120_000;

let navigated = false;
let deadline: ReturnType<typeof setTimeout> | undefined;

/** A chunk or its data that never comes is given up for an ordinary page load. */
export function watchNavigation(url: string): void {
  navigated = true;
  document.documentElement.toggleAttribute('data-navigating', true);
  clearTimeout(deadline);
  deadline = setTimeout(() => window.location.assign(url), NAVIGATION_DEADLINE);
  // The Back button can bring this page back as it was left.
  window.addEventListener('pagehide', finishNavigation, { once: true });
}

export function finishNavigation(): void {
  document.documentElement.toggleAttribute('data-navigating', false);
  clearTimeout(deadline);
}

/** For a tab that an old build or a lost chunk has broken. A page that breaks straight after a reload is left alone. */
export function reloadOnce(): void {
  const [load] = performance.getEntriesByType('navigation');
  const justReloaded = !navigated && load instanceof PerformanceNavigationTiming && load.type === 'reload';
  if (!justReloaded) window.location.reload();
}

/** For an `import()` whose caller has a fallback for a chunk that fails: one that never comes then fails too. */
export function withChunkDeadline<Module>(chunk: Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, NAVIGATION_DEADLINE);
    void chunk.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
