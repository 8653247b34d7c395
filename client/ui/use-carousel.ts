import type { EmblaCarouselType } from 'embla-carousel';
import { type RefObject, useEffect, useState } from 'react';
import { prefersReducedMotion } from './scroll.ts';

const AUTOPLAY_MS = 3000;
// Embla's duration is the stiffness of a spring, not a time. At 20, a slide comes to rest in 500 ms.
const SPRING_FOR_500_MS = 20;

type Carousel = { engine: EmblaCarouselType | undefined; selected: number; dragging: boolean };

/** Fetches the sliding engine after the page is interactive: the first slide needs no script to be read. */
export function useCarousel(viewport: RefObject<HTMLElement | null>): Carousel {
  const [engine, setEngine] = useState<EmblaCarouselType>();
  const [selected, setSelected] = useState(0);
  const [dragging, setDragging] = useState(false);

  useEffect(() => {
    let started: EmblaCarouselType | undefined;
    let unmounted = false;

    async function start(): Promise<void> {
      const { default: createEngine } = await import('embla-carousel');
      if (unmounted || !viewport.current) return;
      started = createEngine(viewport.current, { loop: true, duration: SPRING_FOR_500_MS });
      started
        .on('select', (api) => setSelected(api.selectedScrollSnap()))
        .on('pointerDown', () => setDragging(true))
        .on('pointerUp', () => setDragging(false));
      setEngine(started);
    }
    // Without its engine the carousel stays on the first slide, with its controls hidden.
    start().catch(() => undefined);

    return (): void => {
      unmounted = true;
      started?.destroy();
    };
  }, [viewport]);

  return { engine, selected, dragging };
}

export function useAutoplay(engine: EmblaCarouselType | undefined, running: boolean): void {
  useEffect(() => {
    if (!engine || !running) return undefined;
    const timer = setInterval(() => {
      // A hidden tab draws no frames, so the skipped slides would all rush past on return.
      if (!document.hidden) engine.scrollNext(prefersReducedMotion());
    }, AUTOPLAY_MS);
    return (): void => clearInterval(timer);
  }, [engine, running]);
}
