import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './drawing.module.css';

type DrawingProps = {
  /** An SVG file on a 560 by 440 canvas, whose picture is the element `#art`. */
  src: string;
  description: string;
  /** The drawings are made for ink. This gives one its own ink panel on a light section. */
  framed?: boolean;
  className?: string;
};

/** Drawn with `use` because an `img` could not set its labels in the page's font. */
export function Drawing({ src, description, framed, className }: DrawingProps): ReactNode {
  return (
    <svg
      role="img"
      aria-label={description}
      viewBox="0 0 560 440"
      className={classNames(styles.drawing, framed && styles.framed, className)}
    >
      <use href={`${src}#art`} />
    </svg>
  );
}
