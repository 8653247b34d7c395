import { scrollBehavior, watchScroll } from '#client/ui/scroll.ts';

const THRESHOLD_PX = 500;
/** The corner that the button takes, with room for a thumb. */
const CORNER_PX = 72;

function wouldCoverAControl(): boolean {
  return [...document.querySelectorAll('form fieldset, form [type=submit]')].some((control) => {
    const { top, bottom, right } = control.getBoundingClientRect();
    return right > innerWidth - CORNER_PX && bottom > innerHeight - CORNER_PX && top < innerHeight;
  });
}

export function backToTop(): void {
  const button = document.querySelector<HTMLElement>('[data-back-to-top]');
  if (!button) return;
  const update = (): void => void (button.hidden = scrollY <= THRESHOLD_PX || wouldCoverAControl());
  watchScroll(update);
  requestAnimationFrame(update);
  button.addEventListener('click', () => {
    // The button is about to vanish, and would take the keyboard's place with it.
    document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: scrollBehavior() });
  });
}
