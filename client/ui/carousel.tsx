import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
import type { ReactNode } from 'react';
import { fill } from '#shared/rules/fill.ts';
import styles from './carousel.module.css';
import { Icon } from './icon.tsx';
import { useWords } from './words.ts';

const ARROW_SIZE = 30;

type CarouselProps = { label: string; slides: { name: string; content: ReactNode }[] };

/** The markup. behaviours/carousel.ts makes it move. */
export function Carousel({ label, slides }: CarouselProps): ReactNode {
  const words = useWords('carousel');
  return (
    <section aria-roledescription={words.role} aria-label={label} data-carousel="">
      <div className={styles.viewport}>
        <div className={styles.track} aria-live="polite" data-track="">
          {slides.map(({ name, content }, index) => (
            <div
              key={name}
              // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- No element means "slide"
              role="group"
              aria-roledescription={words.slideRole}
              aria-label={fill(words.position, { number: index + 1, count: slides.length })}
              data-slide=""
              className={styles.slide}
            >
              {content}
            </div>
          ))}
        </div>
      </div>
      <div className={styles.controls} data-controls="">
        <button
          type="button"
          aria-label={words.play}
          data-play={words.play}
          data-pause={words.pause}
          className={styles.round}
        >
          <Icon of={Pause} size={18} className={styles.whilePlaying} />
          <Icon of={Play} size={18} className={styles.whilePaused} />
        </button>
        <div className={styles.dots}>
          {slides.map(({ name }, index) => (
            <button
              key={name}
              type="button"
              aria-label={fill(words.goTo, { number: index + 1 })}
              data-dot=""
              className={styles.dot}
            />
          ))}
        </div>
        <button type="button" aria-label={words.previous} data-previous="" className={styles.round}>
          <Icon of={ChevronLeft} size={ARROW_SIZE} strokeWidth={1.4} />
        </button>
        <button type="button" aria-label={words.next} data-next="" className={styles.round}>
          <Icon of={ChevronRight} size={ARROW_SIZE} strokeWidth={1.4} />
        </button>
      </div>
    </section>
  );
}
