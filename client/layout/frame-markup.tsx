// For the server only. The header and footer are half of a page's elements, and the same for each visit to a path.
import type { ComponentType } from 'react';
import { renderToString } from 'react-dom/server';
import { PageStateContext, type FrameMarkup, type PageState } from '#client/renderer/page-state.ts';
import { FooterContent } from './footer.tsx';
import { HeaderContent } from './header.tsx';

const MAX_PATHS = 100;
// The footer shows the year, which in every zone turns on a quarter of an hour.
const QUARTER_HOUR = 900_000;

const frames = new Map<string, FrameMarkup>();

function markupOf(Content: ComponentType, state: PageState): { __html: string } {
  return {
    __html: renderToString(
      <PageStateContext value={state}>
        <Content />
      </PageStateContext>,
    ),
  };
}

/** What is rendered here must not use `useId`, whose values depend on the tree around it. */
export function frameMarkup(state: PageState): FrameMarkup | undefined {
  if (state.location.holdsToken) return undefined;
  const key = `${Math.floor(state.renderedAt / QUARTER_HOUR)} ${state.location.pathname}`;
  const frame = frames.get(key) ?? { header: markupOf(HeaderContent, state), footer: markupOf(FooterContent, state) };
  if (frames.size >= MAX_PATHS) frames.clear();
  frames.set(key, frame);
  return frame;
}
