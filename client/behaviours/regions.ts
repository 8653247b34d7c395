import { WHOLE_PAGE_HEADER } from '#shared/contracts/request-marks.ts';
import { whenShownLate } from './moments.ts';

/** Replaces each `[data-region]` with what the server renders now. If that fails, the page stays as it is. */
export async function refreshRegions(): Promise<void> {
  if (!document.querySelector('[data-region]')) return;
  const html = await fetch(location.href, { cache: 'no-store', headers: { [WHOLE_PAGE_HEADER]: 'true' } })
    .then((response) => response.text())
    .catch(() => '');
  const fresh = new DOMParser().parseFromString(html, 'text/html');
  for (const region of document.querySelectorAll<HTMLElement>('[data-region]')) {
    const replacement = fresh.querySelector<HTMLElement>(`[data-region="${region.dataset.region}"]:not([data-failed])`);
    if (!replacement) continue;
    const focused = region.querySelector(':focus');
    region.replaceWith(replacement);
    if (!focused) continue;
    (document.getElementById(focused.id) ?? replacement.querySelector('a'))?.focus({ preventScroll: true });
  }
}

export function regions(): void {
  whenShownLate(() => void refreshRegions());
  addEventListener('submit', (event) => {
    const form = event.target as HTMLFormElement;
    if (!form.matches('[data-region] [data-retry]')) return;
    event.preventDefault();
    const button = form.querySelector('button');
    function showBusy(isBusy: boolean): void {
      button?.toggleAttribute('data-busy', isBusy);
      button?.setAttribute('aria-disabled', String(isBusy));
    }
    showBusy(true);
    void refreshRegions().finally(() => showBusy(false));
  });
}
