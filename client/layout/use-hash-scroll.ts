import { useEffect } from 'react';
import { navigate } from 'vike/client/router';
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
  setTimeout(() => {
    // Also fires once on being attached, which starts the scroll.
    const growth = new ResizeObserver(() => target.scrollIntoView({ behavior: scrollBehavior() }));
    growth.observe(document.body);
    setTimeout(() => growth.disconnect(), SETTLING_MS);
  }, HASH_SCROLL_DELAY_MS);
}

async function follow(link: HTMLAnchorElement): Promise<void> {
  const { href, pathname, search, hash } = link;
  const samePath = pathname === location.pathname;
  if (!samePath || search !== location.search) {
    await navigate(pathname + search + hash, { keepScrollPosition: true });
    if (location.href !== href) return;
    if (!samePath) scrollTo(0, 0);
  } else if (hash !== location.hash) {
    // With the router's own state, or it would not render this page again on Back.
    history.pushState(history.state, '', href);
  }

  const target = hashTarget();
  if (!target) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  scrollToTarget(target);
}

function takeOverHashLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link?.hash || link.origin !== location.origin || link.target || modified || event.defaultPrevented) return;
  event.preventDefault();
  // Keeps it from the router's listener on the document, which would jump there.
  event.stopPropagation();
  void follow(link);
}

/** On a slow connection the visitor may have read on before the script arrives, and is then left where they are. */
function hasMovedOnFrom(target: HTMLElement): boolean {
  return scrollY > 0 && Math.abs(target.getBoundingClientRect().top) > innerHeight / 2;
}

export function useHashScroll(): void {
  useEffect(() => {
    const target = hashTarget();
    if (target && !hasMovedOnFrom(target)) scrollToTarget(target);
    document.body.addEventListener('click', takeOverHashLink);
    return () => document.body.removeEventListener('click', takeOverHashLink);
  }, []);
}
