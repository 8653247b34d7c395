import { Suspense, use, type ReactNode } from 'react';
import type { CoreReader } from '#shared/core-reader.ts';
import { usePageState } from './page-context.ts';

type DeferredProps<T> = {
  load: (core: CoreReader) => Promise<T>;
  fallback?: ReactNode;
  children: (value: T) => ReactNode;
};

function Block<T>({ loading, children }: { loading: Promise<T>; children: (value: T) => ReactNode }): ReactNode {
  return children(use(loading));
}

/** A secondary block, which is streamed after the rest of the page if its data is slow. */
export function Deferred<T>({ load, fallback, children }: DeferredProps<T>): ReactNode {
  const placeholder = (
    <div data-awaiting-block="" style={{ display: 'contents' }}>
      {fallback}
    </div>
  );
  return (
    <Suspense fallback={placeholder}>
      <Block loading={load(usePageState().core)}>{children}</Block>
    </Suspense>
  );
}
