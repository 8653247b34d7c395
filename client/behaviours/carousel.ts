import { prefersReducedMotion } from '#client/ui/scroll.ts';

const AUTOPLAY_MS = 3000;
const SLIDING = { duration: 500, easing: 'ease-in-out' };
const SWIPE_PX = 40;

/** The slides lie on one another, so that the last leads to the first as any leads to the next. */
function slideAcross(leaving: HTMLElement, entering: HTMLElement, direction: number): void {
  for (const slide of [leaving, entering]) for (const earlier of slide.getAnimations()) earlier.cancel();
  leaving.animate({ translate: ['0%', `${-100 * direction}%`], visibility: ['visible', 'visible'] }, SLIDING);
  entering.animate({ translate: [`${100 * direction}%`, '0%'] }, SLIDING);
}

function run(root: HTMLElement): void {
  const part = (name: string): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(`[data-${name}]`)];
  const onClick = (name: string, act: (index: number) => void): void =>
    part(name).forEach((button, index) => button.addEventListener('click', () => act(index)));
  const holds = new Set<'hover' | 'focus'>();
  let playing = !prefersReducedMotion();
  let timer: number | undefined;
  const slides = part('slide');
  let selected = 0;
  let swipeStart = 0;

  function showState(): void {
    const running = playing && holds.size === 0;
    if (running) timer ??= window.setInterval(() => step(1), AUTOPLAY_MS);
    else {
      clearInterval(timer);
      timer = undefined;
    }
    for (const track of part('track')) track.ariaLive = running ? 'off' : 'polite';
    for (const controls of part('controls')) {
      controls.toggleAttribute('data-ready', true);
      controls.toggleAttribute('data-running', running);
      controls.toggleAttribute('data-playing', playing);
    }
    for (const toggle of part('play')) toggle.ariaLabel = (playing ? toggle.dataset.pause : toggle.dataset.play) ?? '';
  }

  function step(by: number): void {
    const leaving = slides[selected];
    selected = (selected + by + slides.length) % slides.length;
    const entering = slides[selected];
    if (leaving && entering && by !== 0 && !prefersReducedMotion()) slideAcross(leaving, entering, Math.sign(by));
    slides.forEach((slide, index) => {
      slide.inert = index !== selected;
      slide.ariaHidden = String(index !== selected);
    });
    part('dot').forEach((dot, index) => (dot.ariaCurrent = String(index === selected)));
  }

  function hold(cause: 'hover' | 'focus', isOn: boolean): void {
    if (isOn) holds.add(cause);
    else holds.delete(cause);
    showState();
  }

  root.addEventListener('pointerenter', (event) => hold('hover', event.pointerType === 'mouse'));
  root.addEventListener('pointerleave', () => hold('hover', false));
  // Only the keyboard's focus: a tap leaves focus behind too, and nothing would ever take it away.
  root.addEventListener('focusin', ({ target }) => hold('focus', (target as Element).matches(':focus-visible')));
  root.addEventListener('focusout', () => hold('focus', false));
  root.addEventListener('dragstart', (event) => event.preventDefault());
  root.addEventListener('pointerdown', ({ clientX }) => (swipeStart = clientX));
  root.addEventListener('pointerup', ({ clientX }) => {
    if (Math.abs(swipeStart - clientX) > SWIPE_PX) step(Math.sign(swipeStart - clientX));
  });
  onClick('play', () => {
    playing = !playing;
    // Pressing Play puts the pointer or the focus in here, which would otherwise keep it stopped.
    holds.clear();
    showState();
  });
  onClick('dot', (index) => step(index - selected));
  onClick('previous', () => step(-1));
  onClick('next', () => step(1));
  step(0);
  showState();
}

export function runCarousels(): void {
  for (const root of document.querySelectorAll<HTMLElement>('[data-carousel]')) run(root);
}
