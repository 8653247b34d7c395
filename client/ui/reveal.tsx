import { createContext, createElement, use, type HTMLAttributes, type ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './reveal.module.css';

const DEFAULT_OFFSET = 150;

/** How many pixels an element must be inside the viewport before it is revealed. */
export const RevealOffset = createContext(DEFAULT_OFFSET);

type RevealProps = HTMLAttributes<HTMLElement> & {
  as?: 'div' | 'li' | 'article' | 'figure' | 'ul' | 'ol' | 'dl' | 'header';
  /** Staggers neighbours in a row. */
  step?: number;
};

/** Fades its content in as it is scrolled to. The server's HTML is fully visible. */
export function Reveal({ as = 'div', step, className, ...attributes }: RevealProps): ReactNode {
  const marks = { 'data-reveal-offset': use(RevealOffset), 'data-step': step };
  return createElement(as, { ...attributes, ...marks, className: classNames(styles.reveal, className) });
}
