const KEY = 'language_chosen';

/** Once the visitor has used the switch or closed the offer, it is not made again. */
export function languageOffer(): void {
  const offer = document.querySelector<HTMLElement>('[data-offer]');
  try {
    if (!offer || localStorage.getItem(KEY)) return;
  } catch {
    // With no storage, it would come back on every page.
    return;
  }
  offer.hidden = !navigator.languages.find((tag) => /^(?:en|id)\b/.test(tag))?.startsWith(offer.lang);
  addEventListener('click', ({ target }) => {
    if (!(target as Element).closest('[data-language]')) return;
    offer.hidden = true;
    localStorage.setItem(KEY, '1');
  });
}
