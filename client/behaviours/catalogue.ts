/** Load More. How many were shown is kept with the history entry, so that Back from a solution finds its card there. */
export function catalogue(): void {
  const more = document.querySelector<HTMLElement>('[data-load-more]');
  if (!more) return;
  const step = Number(more.dataset.loadMore);
  const cards = [...(more.previousElementSibling?.children ?? [])];
  let shown = step;

  function show(count: number): void {
    shown = count;
    for (const card of cards.slice(0, count)) card.classList.remove('without-script');
    if (count >= cards.length) more?.remove();
  }

  show((history.state as { cardsShown?: number } | null)?.cardsShown ?? step);
  more.querySelector('button')?.addEventListener('click', () => {
    const firstNew = cards[shown];
    show(shown + step);
    history.replaceState({ cardsShown: shown }, '');
    // The button may be gone now, so the keyboard carries on from the first card it added.
    firstNew?.querySelector('a')?.focus({ preventScroll: true });
  });
}
