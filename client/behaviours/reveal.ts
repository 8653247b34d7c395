import { prefersReducedMotion, watchScroll } from '#client/ui/scroll.ts';

function hideUntilInView(): void {
  // All are measured before any is changed, or each change would make the next measurement restyle the page.
  // What the visitor can already see is never taken away.
  const marked = [...document.querySelectorAll<HTMLElement>('[data-reveal-offset]')];
  const waiting = new Set(marked.filter((element) => element.getBoundingClientRect().top >= innerHeight));
  for (const element of waiting) element.dataset.reveal = 'waiting';

  function showThoseInView(): void {
    const due = [...waiting].filter(
      (element) => element.getBoundingClientRect().top < innerHeight - Number(element.dataset.revealOffset),
    );
    for (const element of due) {
      element.dataset.reveal = 'shown';
      waiting.delete(element);
    }
  }
  watchScroll(showThoseInView);
  // A collapsing accordion brings elements into view without any scrolling.
  new ResizeObserver(showThoseInView).observe(document.body);
}

export function reveal(): void {
  if (!prefersReducedMotion()) requestAnimationFrame(hideUntilInView);
}
