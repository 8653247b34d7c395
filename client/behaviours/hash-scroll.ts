import { scrollBehavior } from '#client/ui/scroll.ts';

const HASH_SCROLL_DELAY_MS = 100;
/** A section that arrives above the target within this time would otherwise leave the scroll short. */
const SETTLING_MS = 1500;

function hashTarget(): HTMLElement | null {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

function scrollToTarget(target: HTMLElement): void {
  target.closest('details')?.toggleAttribute('open', true);
  if (target.tabIndex < 0) target.tabIndex = -1;
  if (!target.contains(document.activeElement)) target.focus({ preventScroll: true });
  setTimeout(() => {
    // Also fires once on being attached, which starts the scroll.
    const growth = new ResizeObserver(() => target.scrollIntoView({ behavior: scrollBehavior() }));
    growth.observe(document.body);
    setTimeout(() => growth.disconnect(), SETTLING_MS);
  }, HASH_SCROLL_DELAY_MS);
}

function followWithinPage(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link?.hash || link.target || modified || link.href.split('#')[0] !== location.href.split('#')[0]) return;
  event.preventDefault();
  if (link.hash !== location.hash) history.pushState(history.state, '', link.href);
  const target = hashTarget();
  if (!target) return;
  scrollToTarget(target);
}

/** On a slow connection the visitor may have read on before the script arrives, and is then left where they are. */
function hasMovedOnFrom(target: HTMLElement): boolean {
  return scrollY > 0 && Math.abs(target.getBoundingClientRect().top) > innerHeight / 2;
}

export function hashScroll(): void {
  const target = hashTarget();
  const [arrival] = performance.getEntriesByType('navigation') as { type?: string }[];
  // After Back or a reload, the browser returns to where the visitor was.
  if (target && (arrival?.type ?? 'navigate') === 'navigate' && !hasMovedOnFrom(target)) scrollToTarget(target);
  addEventListener('click', followWithinPage);
}
