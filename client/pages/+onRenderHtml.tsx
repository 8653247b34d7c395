import type { ComponentType } from 'react';
import { HelmetProvider } from 'react-helmet-async';
import { dangerouslySkipEscape, escapeInject } from 'vike/server';
import type { InjectFilterEntry, PageContextServer } from 'vike/types';
import { Layout } from '#client/layout/layout.tsx';
import { PageProvider, pageStateOf } from '#client/renderer/page-context.ts';
import { renderApp } from '#client/renderer/render-app.tsx';
import { pathIn } from '#shared/language.ts';
import { fill } from '#shared/rules/fill.ts';
import type { PageResult } from '#shared/render-contract.ts';

declare global {
  namespace Vike {
    interface PageContext {
      Page: ComponentType;
    }
  }
}

type RenderedDocument = {
  documentHtml: ReturnType<typeof escapeInject>;
  pageContext: PageResult;
  injectFilter: (assets: InjectFilterEntry[]) => void;
};

function choosePreloads(assets: InjectFilterEntry[]): void {
  for (const asset of assets) {
    if (asset.assetType === 'font') asset.inject = !asset.src.includes('-latin-ext') && 'HTML_BEGIN';
    // What the entry imports would otherwise be asked for a round trip after it.
    if (asset.assetType === 'script') asset.inject = 'HTML_END';
  }
}

export async function onRenderHtml(pageContext: PageContextServer): Promise<RenderedDocument> {
  const { Page, site, language } = pageContext;
  const state = pageStateOf(pageContext);
  const { head, body, streams } = await renderApp(
    <HelmetProvider>
      <PageProvider state={state}>
        <Layout bare={state.location.holdsToken}>
          <Page />
        </Layout>
      </PageProvider>
    </HelmetProvider>,
    pageContext,
  );

  const documentHtml = escapeInject`<!DOCTYPE html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${dangerouslySkipEscape(head)}
<meta name="theme-color" content="#0b1526">
<link rel="icon" href="/favicon.ico" sizes="32x32">
<link rel="icon" href="/favicon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="/apple-touch-icon.png">
<link rel="manifest" href="/site.webmanifest">
<link rel="alternate" type="application/rss+xml" title="${fill(state.messages.news.feedTitle, { brand: site.brandName })}" href="${pathIn(language, '/feed.xml')}">
</head>
<body>${body}</body></html>`;

  return { documentHtml, pageContext: { streams }, injectFilter: choosePreloads };
}
