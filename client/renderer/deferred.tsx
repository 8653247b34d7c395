import { Component, Suspense, use, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { CoreReader } from '#shared/core-reader.ts';
import { usePageState } from './page-state.ts';
import { scriptJson } from './script-json.ts';

type DeferredProps<T> = {
  /** Unique within the page. */
  name: string;
  /** Must return plain JSON, which is sent to the browser with the block. */
  load: (core: CoreReader) => Promise<T>;
  fallback?: ReactNode;
  children: (value: T) => ReactNode;
};

type Loaded<T> = { value: T };

/** A secondary block: streamed by the server, loaded through /api on client navigation, and left out if it breaks. */
export function Deferred<T>(props: DeferredProps<T>): ReactNode {
  const Block = import.meta.env.SSR ? ServerBlock : BrowserBlock;
  return (
    <HideOnError>
      <Suspense
        fallback={
          <div data-awaiting-block="" style={{ display: 'contents' }}>
            {props.fallback}
          </div>
        }
      >
        <Block {...props} />
      </Suspense>
    </HideOnError>
  );
}

function ServerBlock<T>({ name, load, children }: DeferredProps<T>): ReactNode {
  const { core, loads } = usePageState();
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- stored under this name by this block
  const loading = (loads.get(name) as Promise<T> | undefined) ?? load(core);
  loads.set(name, loading);
  const value = use(loading);
  return content(name, children(value), scriptJson({ value }));
}

function BrowserBlock<T>({ name, load, fallback, children }: DeferredProps<T>): ReactNode {
  const page = usePageState();
  // React hydrates a boundary only once its HTML has arrived, so the data beside it is there to be read.
  const [sent] = useState(() => (page.fromServer ? document.getElementById(dataId(name))?.textContent : undefined));
  const [loaded, setLoaded] = useState((): Loaded<T> | 'broken' | undefined => (sent ? parseSent(sent) : undefined));
  const loadNow = useEffectEvent(() => load(page.core));

  useEffect(() => {
    if (page.fromServer && sent) return undefined;
    let wanted = true;
    loadNow().then(
      (value) => wanted && setLoaded({ value }),
      () => wanted && setLoaded('broken'),
    );
    return () => {
      wanted = false;
    };
  }, [page, sent]);

  if (loaded === 'broken') return null;
  return loaded ? content(name, children(loaded.value), sent) : fallback;
}

function parseSent<T>(json: string): Loaded<T> {
  // oxlint-disable-next-line typescript/no-unsafe-return -- written by this same block, on the server
  return JSON.parse(json);
}

const dataId = (name: string): string => `block-data-${name}`;

function content(name: string, block: ReactNode, json: string | undefined): ReactNode {
  return (
    <>
      {block}
      {json && <script id={dataId(name)} type="application/json" dangerouslySetInnerHTML={{ __html: json }} />}
    </>
  );
}

class HideOnError extends Component<{ children: ReactNode }, { broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError(): { broken: boolean } {
    return { broken: true };
  }

  override render(): ReactNode {
    return this.state.broken ? null : this.props.children;
  }
}
