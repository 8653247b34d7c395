import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import styles from './carousel.module.css';
import { prefersReducedMotion } from './scroll.ts';
import { useAutoplay, useCarousel } from './use-carousel.ts';

const ARROW_SIZE = 30;

type CarouselProps = { label: string; slides: { name: string; content: ReactNode }[] };

export function Carousel({ label, slides }: CarouselProps): ReactNode {
  const viewport = useRef<HTMLDivElement>(null);
  const { engine, selected, dragging } = useCarousel(viewport);
  const [choice, setChoice] = useState<'play' | 'pause'>();
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);

  const playing = engine !== undefined && (choice ? choice === 'play' : !prefersReducedMotion());
  const running = playing && !hovered && !focused && !dragging;
  useAutoplay(engine, running);

  function togglePlaying(): void {
    setChoice(playing ? 'pause' : 'play');
    // Pressing Play puts the pointer or the focus in here, which would otherwise keep it stopped.
    setHovered(false);
    setFocused(false);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- These only hold the rotation.
    <section
      aria-roledescription="carousel"
      aria-label={label}
      onPointerEnter={(event) => setHovered(event.pointerType === 'mouse')}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <div ref={viewport} className={styles.viewport}>
        <div className={styles.track} aria-live={running ? 'off' : 'polite'}>
          {slides.map(({ name, content }, index) => (
            <div
              key={name}
              // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- No element means "slide"
              role="group"
              aria-roledescription="slide"
              aria-label={`${index + 1} of ${slides.length}`}
              aria-hidden={engine && index !== selected}
              inert={engine && index !== selected}
              className={styles.slide}
            >
              {content}
            </div>
          ))}
        </div>
      </div>
      <div className={styles.controls} data-ready={engine && ''} data-running={running ? '' : undefined}>
        <button
          type="button"
          aria-label={playing ? 'Pause slides' : 'Play slides'}
          className={styles.round}
          onClick={togglePlaying}
        >
          {playing ? <Pause size={18} /> : <Play size={18} />}
        </button>
        <div className={styles.dots}>
          {slides.map(({ name }, index) => (
            <button
              key={name}
              type="button"
              aria-label={`Go to slide ${index + 1}`}
              aria-current={index === selected}
              className={styles.dot}
              onClick={() => engine?.scrollTo(index, prefersReducedMotion())}
            />
          ))}
        </div>
        <button
          type="button"
          aria-label="Previous slide"
          className={styles.round}
          onClick={() => engine?.scrollPrev(prefersReducedMotion())}
        >
          <ChevronLeft size={ARROW_SIZE} strokeWidth={1.4} />
        </button>
        <button
          type="button"
          aria-label="Next slide"
          className={styles.round}
          onClick={() => engine?.scrollNext(prefersReducedMotion())}
        >
          <ChevronRight size={ARROW_SIZE} strokeWidth={1.4} />
        </button>
      </div>
    </section>
  );
}
