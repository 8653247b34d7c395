import { Children, type ReactNode } from 'react';

/**
 * Gives each piece of text an element of its own. A browser that translates the page replaces text nodes, and React
 * fails when it has to remove one of those, or to put something before it.
 */
export function Text({ children }: { children: ReactNode }): ReactNode {
  return Children.map(children, (child) => (typeof child === 'string' ? <span>{child}</span> : child));
}
