import { createContext, createElement, use, useCallback, type HTMLAttributes, type ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './reveal.module.css';
import { prefersReducedMotion, watchScroll } from './scroll.ts';

const DEFAULT_OFFSET = 150;

/** How many pixels an element must be inside the viewport before it is revealed. */
export const RevealOffset = createContext(DEFAULT_OFFSET);

const arriving = new Map<HTMLElement, number>();
const waiting = new Map<HTMLElement, number>();
let stopWatching: (() => void) | undefined;

function forget(element: HTMLElement): void {
  waiting.delete(element);
  if (waiting.size > 0) return;
  stopWatching?.();
  stopWatching = undefined;
}

function revealThoseInView(): void {
  const due = [...waiting].filter(([element, offset]) => element.getBoundingClientRect().top < innerHeight - offset);
  for (const [element] of due) {
    element.dataset.reveal = 'shown';
    forget(element);
  }
}

function watchViewport(): () => void {
  const stopScroll = watchScroll(revealThoseInView);
  // A collapsing accordion brings elements into view without any scrolling.
  const resizes = new ResizeObserver(revealThoseInView);
  resizes.observe(document.body);
  return () => {
    stopScroll();
    resizes.disconnect();
  };
}

/** Measures them all before it changes any, or each change would make the next measurement restyle the page. */
function hideThoseBelowTheFold(): void {
  // What the visitor can already see is never taken away.
  const below = [...arriving].filter(([element]) => element.getBoundingClientRect().top >= innerHeight);
  arriving.clear();
  for (const [element, offset] of below) {
    element.dataset.reveal = 'waiting';
    waiting.set(element, offset);
    stopWatching ??= watchViewport();
  }
}

function hideUntilInView(element: HTMLElement, offset: number): (() => void) | undefined {
  if (prefersReducedMotion()) return undefined;
  if (arriving.size === 0) queueMicrotask(hideThoseBelowTheFold);
  arriving.set(element, offset);
  return () => {
    arriving.delete(element);
    delete element.dataset.reveal;
    forget(element);
  };
}

type RevealProps = HTMLAttributes<HTMLElement> & {
  as?: 'div' | 'li' | 'article' | 'figure' | 'ul' | 'ol' | 'dl' | 'header';
  /** Staggers neighbours in a row. */
  step?: number;
};

/** Fades its content in as it is scrolled to. The server's HTML is fully visible. */
export function Reveal({ as = 'div', step, className, ...attributes }: RevealProps): ReactNode {
  const offset = use(RevealOffset);
  const ref = useCallback(
    (element: HTMLElement | null) => (element ? hideUntilInView(element, offset) : undefined),
    [offset],
  );
  return createElement(as, { ...attributes, ref, className: classNames(styles.reveal, className), 'data-step': step });
}
