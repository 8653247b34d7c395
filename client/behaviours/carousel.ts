import type { EmblaCarouselType } from 'embla-carousel';
import { prefersReducedMotion } from '#client/ui/scroll.ts';
import { afterLoad } from './moments.ts';

const AUTOPLAY_MS = 3000;
// Embla's duration is the stiffness of a spring, not a time. At 20, a slide comes to rest in 500 ms.
const SPRING_FOR_500_MS = 20;

function run(root: HTMLElement, engine: EmblaCarouselType): void {
  const part = (name: string): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(`[data-${name}]`)];
  const onClick = (name: string, act: (index: number) => void): void =>
    part(name).forEach((button, index) => button.addEventListener('click', () => act(index)));
  const holds = new Set<'hover' | 'focus' | 'drag'>();
  let playing = !prefersReducedMotion();
  let timer: number | undefined;

  function showState(): void {
    const running = playing && holds.size === 0;
    // A hidden tab draws no frames, so the skipped slides would all rush past on return.
    if (running)
      timer ??= window.setInterval(() => document.hidden || engine.scrollNext(prefersReducedMotion()), AUTOPLAY_MS);
    else timer = void clearInterval(timer);
    engine.containerNode().ariaLive = running ? 'off' : 'polite';
    for (const controls of part('controls')) {
      controls.toggleAttribute('data-ready', true);
      controls.toggleAttribute('data-running', running);
      controls.toggleAttribute('data-playing', playing);
    }
    for (const toggle of part('play')) toggle.ariaLabel = (playing ? toggle.dataset.pause : toggle.dataset.play) ?? '';
  }

  function showSlide(): void {
    const selected = engine.selectedScrollSnap();
    engine.slideNodes().forEach((slide, index) => {
      slide.inert = index !== selected;
      slide.ariaHidden = String(index !== selected);
    });
    part('dot').forEach((dot, index) => (dot.ariaCurrent = String(index === selected)));
  }

  function hold(cause: 'hover' | 'focus' | 'drag', isOn: boolean): void {
    if (isOn) holds.add(cause);
    else holds.delete(cause);
    showState();
  }

  root.addEventListener('pointerenter', (event) => hold('hover', event.pointerType === 'mouse'));
  root.addEventListener('pointerleave', () => hold('hover', false));
  // Only the keyboard's focus: a tap leaves focus behind too, and nothing would ever take it away.
  root.addEventListener('focusin', ({ target }) => hold('focus', (target as Element).matches(':focus-visible')));
  root.addEventListener('focusout', () => hold('focus', false));
  engine
    .on('select', showSlide)
    .on('pointerDown', () => hold('drag', true))
    .on('pointerUp', () => hold('drag', false));
  onClick('play', () => {
    playing = !playing;
    // Pressing Play puts the pointer or the focus in here, which would otherwise keep it stopped.
    holds.clear();
    showState();
  });
  onClick('dot', (index) => engine.scrollTo(index, prefersReducedMotion()));
  onClick('previous', () => engine.scrollPrev(prefersReducedMotion()));
  onClick('next', () => engine.scrollNext(prefersReducedMotion()));
  showSlide();
  showState();
}

/** The sliding engine comes after the page has loaded: the first slide needs no script to be read. */
export function carousels(): void {
  for (const root of document.querySelectorAll<HTMLElement>('[data-carousel]')) {
    afterLoad(() => {
      import('embla-carousel').then(
        ({ default: create }) =>
          run(root, create(root.firstElementChild as HTMLElement, { loop: true, duration: SPRING_FOR_500_MS })),
        // Without its engine the carousel stays on the first slide, with its controls hidden.
        () => undefined,
      );
    });
  }
}
