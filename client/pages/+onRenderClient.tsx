import { startTransition } from 'react';
import { hydrateRoot, type Root } from 'react-dom/client';
import type { PageContextClient } from 'vike/types';
import { api } from '#client/renderer/api.ts';
import { reportPageView } from '#client/renderer/beacons.ts';
import { finishNavigation, reloadOnce } from '#client/renderer/full-load.ts';
import type { PageState } from '#client/renderer/page-state.ts';
import { rememberAttribution } from '#client/renderer/visit-attribution.ts';
import { App, locationOf, ROOT_ID } from './app.tsx';

let shown: { root: Root; state: PageState; url: string } | undefined;

const currentUrl = (): string => window.location.pathname + window.location.search;

function onUncaughtError(error: unknown): void {
  reportError(error);
  // While developing, the error is worth more than a fresh page.
  if (import.meta.env.PROD) reloadOnce();
}

function hydrate(pageContext: PageContextClient): void {
  const { Page, data, hydration } = pageContext;
  const container = document.getElementById(ROOT_ID);
  // Vike has fallen back to the error page before hydrating. The server's HTML is better, and works as it is.
  if (!hydration || !container) return;
  rememberAttribution(window.location.search);
  reportPageView();
  const location = locationOf(pageContext);
  const state: PageState = { ...hydration, location, data, core: api, fromServer: true, loads: new Map() };
  const markHydrated = (): void => document.documentElement.setAttribute('data-hydrated', 'true');
  // As a transition, hydration yields to the visitor's input and makes no long task.
  startTransition(() => {
    const root = hydrateRoot(container, <App Page={Page} state={state} onShown={markHydrated} />, { onUncaughtError });
    shown = { root, state, url: currentUrl() };
  });
}

/** A screen reader learns of a new page only if focus moves to it. */
function focusMainContent(): void {
  const main = document.querySelector('main');
  if (!main || document.querySelector('dialog[open]')) return;
  main.tabIndex = -1;
  main.focus({ preventScroll: true });
}

export async function onRenderClient(pageContext: PageContextClient): Promise<void> {
  finishNavigation();
  // A link was followed before the first page had hydrated, so there is no root to render into.
  if (!shown && pageContext.isClientSideNavigation) return window.location.reload();
  if (!shown) return hydrate(pageContext);
  if ('errorWhileRendering' in pageContext && pageContext.errorWhileRendering) {
    // A failed refresh leaves the page, and what was typed into it, alone. A failed navigation is left to the server.
    if (shown.url !== currentUrl()) reloadOnce();
    return;
  }

  reportPageView();
  const { root, state: previous } = shown;
  const { Page, data } = pageContext;
  const state = { ...previous, location: locationOf(pageContext), data, submission: undefined, fromServer: false };
  shown = { root, state, url: currentUrl() };
  // Vike scrolls when this resolves, so the new page has to be there by then.
  await new Promise<void>((resolve) => {
    startTransition(() => root.render(<App Page={Page} state={state} onShown={resolve} />));
  });
  if (state.location.pathname !== previous.location.pathname) focusMainContent();
}
