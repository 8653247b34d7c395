import { HelmetProvider } from 'react-helmet-async';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { PageProvider } from '#client/renderer/page-context.ts';
import { messages } from '#shared/messages.ts';
import { Page } from './+Page.tsx';

test('a page that broke says that the fault is ours, and offers to load it again', () => {
  const state = {
    location: { pathname: '/events', query: {}, routeParams: {}, isNotFound: false, holdsToken: false },
    site: { brandName: 'Gardawan', publicUrl: 'https://example.com' },
    messages,
  };
  const html = renderToStaticMarkup(
    <HelmetProvider>
      <PageProvider state={state}>
        <Page />
      </PageProvider>
    </HelmetProvider>,
  );
  expect(html).toContain('<h1>This page did not load</h1>');
  expect(html).toMatch(/<a href=""[^>]*><span>Try Again/);
  expect(html).toContain('<meta name="robots" content="noindex"/>');
  expect(html).not.toContain('Not Found');
});
