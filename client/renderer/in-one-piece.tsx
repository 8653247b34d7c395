import { createElement, type ComponentProps, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { PageProvider, usePageState } from './page-context.ts';

type InOnePieceProps = ComponentProps<'div'> & { as: 'header' | 'footer' };

/**
 * An element with much markup in it, and no secondary block, island or head tag. React's stream measures and encodes
 * every name and value by itself, which costs about as much as rendering them; a string it encodes in one go.
 */
export function InOnePiece({ as, children, ...attributes }: InOnePieceProps): ReactNode {
  const html = renderToString(<PageProvider state={usePageState()}>{children}</PageProvider>);
  return createElement(as, { dangerouslySetInnerHTML: { __html: html }, ...attributes });
}
