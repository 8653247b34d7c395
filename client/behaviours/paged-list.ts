import { recall, remember } from './tab-storage.ts';

const KEY = 'turned-page';

/** After turning a page, the keyboard carries on from the new list and not from the top of the header. */
export function pagedList(): void {
  const list = document.querySelector<HTMLElement>('[data-paged-list]');
  if (recall(KEY)) list?.focus({ preventScroll: true });
  remember(KEY, undefined);
  list?.addEventListener('click', ({ target }) => (target as Element).closest('nav a') && remember(KEY, true));
}
