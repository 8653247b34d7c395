import { useEffect, type ComponentType, type ReactNode } from 'react';
import { HelmetProvider } from 'react-helmet-async';
import type { PageContext } from 'vike/types';
import { Layout } from '#client/layout/layout.tsx';
import { PageStateContext, type PageLocation, type PageState } from '#client/renderer/page-state.ts';
import { findPageRoute, NOT_FOUND_PATH, readQuery } from '#shared/routes.ts';

declare global {
  namespace Vike {
    interface PageContext {
      Page: ComponentType;
    }
  }
}

export const ROOT_ID = 'root';

export function locationOf({ urlParsed, routeParams, is404 }: PageContext): PageLocation {
  const route = findPageRoute(urlParsed.pathnameOriginal);
  return {
    // The server sends one 404 page for every unknown path.
    pathname: route ? urlParsed.pathnameOriginal : NOT_FOUND_PATH,
    query: readQuery(route, urlParsed.searchOriginal ?? ''),
    routeParams,
    isNotFound: is404 === true,
    holdsToken: route?.holdsToken === true,
  };
}

type AppProps = { Page: ComponentType; state: PageState; onShown?: () => void };

export function App({ Page, state, onShown }: AppProps): ReactNode {
  useEffect(() => onShown?.(), [onShown]);
  return (
    <HelmetProvider>
      <PageStateContext value={state}>
        <Layout bare={state.location.holdsToken}>
          <Page key={state.location.pathname} />
        </Layout>
      </PageStateContext>
    </HelmetProvider>
  );
}
