import { dangerouslySkipEscape, escapeInject } from 'vike/server';
import type { InjectFilterEntry, PageContextServer } from 'vike/types';
import { frameMarkup } from '#client/layout/frame-markup.tsx';
import type { PageState } from '#client/renderer/page-state.ts';
import { renderShell } from '#client/renderer/render-shell.ts';
import { APP_PLACE, type Hydration } from '#shared/render-contract.ts';
import { App, locationOf, ROOT_ID } from './app.tsx';

type RenderedDocument = {
  documentHtml: ReturnType<typeof escapeInject>;
  pageContext: { hydration: Hydration };
  injectFilter: (assets: InjectFilterEntry[]) => void;
};

function preloadOnlyLatinFont(assets: InjectFilterEntry[]): void {
  for (const asset of assets) {
    if (asset.assetType === 'font') asset.inject = asset.src.includes('-latin-wght-normal') && 'HTML_BEGIN';
  }
}

export async function onRenderHtml(pageContext: PageContextServer): Promise<RenderedDocument> {
  const { Page, site, core, data, submission, renderRequest } = pageContext;
  const hydration = { site, renderedAt: Date.now(), submission };
  const location = locationOf(pageContext);
  const state: PageState = { ...hydration, location, data, core, fromServer: true, loads: new Map() };
  const shell = await renderShell(
    <div id={ROOT_ID}>
      <App Page={Page} state={{ ...state, frame: frameMarkup(state) }} />
    </div>,
    renderRequest,
  );

  // React writes Helmet's tags just ahead of the root element.
  const rootAt = shell.indexOf(`<div id="${ROOT_ID}">`);
  renderRequest.onApp(shell.slice(rootAt));
  const documentHtml = escapeInject`<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${dangerouslySkipEscape(shell.slice(0, rootAt))}
<meta name="theme-color" content="#0b1526">
<link rel="icon" href="/favicon.ico" sizes="32x32">
<link rel="icon" href="/favicon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="/apple-touch-icon.png">
<link rel="manifest" href="/site.webmanifest">
<link rel="alternate" type="application/rss+xml" title="${site.brandName} news" href="/feed.xml">
</head>
<body>${dangerouslySkipEscape(APP_PLACE)}</body></html>`;

  return { documentHtml, pageContext: { hydration }, injectFilter: preloadOnlyLatinFont };
}
