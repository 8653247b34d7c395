import { Readable, Writable } from 'node:stream';
import type { ReactNode } from 'react';
import { renderToPipeableStream } from 'react-dom/server';
import type { PageRequest } from '#shared/render-contract.ts';

/** Blocks that are ready this soon after the shell go out in place, with no script and nothing to shift. */
const BLOCK_GRACE = 40;
/** Reads have a shorter deadline of their own; this ends a block that waits on anything else. */
const BLOCK_DEADLINE = 30_000;

// React sends a late block hidden, at the end of the body, for a script to move. With no script it is shown where it
// is, and the footer goes after it.
const WITHOUT_SCRIPT = [
  '[data-awaiting-block]{display:none!important}',
  // In the layer of the rule that hides it, since an important rule there beats any outside.
  '@layer ui.base{body>div[hidden]{display:block!important}}',
  'body>div[hidden]>:not(section){width:min(100% - 2rem,75rem);margin:2rem auto}',
  'body{display:flex;flex-direction:column}',
  '#root{display:contents!important}',
  '#root>footer{order:1}',
].join('');

const ROOT_START = '<div id="root">';

export type RenderedApp = {
  head: string;
  /** Its first chunk is the whole shell. A stream even when complete: Vike would search and copy a string several times. */
  body: Readable;
  /** Whether blocks are still loading. */
  streams: boolean;
};

/** Resolves with the first flush. */
export function renderApp(app: ReactNode, { nonce, reportError: onError }: PageRequest): Promise<RenderedApp> {
  return new Promise((resolve, reject) => {
    let flushed = false;
    let complete = false;
    let grace: NodeJS.Timeout | undefined;
    const deadline = setTimeout(() => stream.abort(new Error('A secondary block took too long')), BLOCK_DEADLINE);

    function flush(): void {
      if (flushed) return;
      flushed = true;
      const shell: Uint8Array[] = [];
      const body = new Readable({ read() {} });
      let isShellWritten = false;
      const output = new Writable({
        // React stops writing at the first sign of back-pressure, and the whole shell is wanted now.
        highWaterMark: Number.MAX_SAFE_INTEGER,
        write(chunk: Uint8Array, _encoding, done) {
          if (isShellWritten) body.push(chunk);
          else shell.push(chunk);
          done();
        },
      });
      stream.pipe(output.on('error', onError).on('close', () => body.push(null)));
      isShellWritten = true;
      if (!complete) shell.push(Buffer.from(`<noscript><style nonce="${nonce}">${WITHOUT_SCRIPT}</style></noscript>`));
      // React writes Helmet's tags just ahead of the root element.
      const html = Buffer.concat(shell);
      const rootAt = html.indexOf(ROOT_START);
      body.push(html.subarray(rootAt));
      resolve({ head: html.subarray(0, rootAt).toString(), body, streams: !complete });
    }

    const stream = renderToPipeableStream(<div id="root">{app}</div>, {
      nonce,
      // Otherwise React moves large finished blocks behind a script, where visitors without JavaScript cannot see them.
      progressiveChunkSize: Number.POSITIVE_INFINITY,
      onShellReady() {
        // On a busy process the timer fires ahead of work that React has queued. That goes first: streaming costs more.
        if (nonce && !complete) grace = setTimeout(() => setImmediate(flush), BLOCK_GRACE);
      },
      onAllReady() {
        complete = true;
        clearTimeout(grace);
        clearTimeout(deadline);
        // React is still inside its own work loop here.
        queueMicrotask(flush);
      },
      onShellError(error) {
        flushed = true;
        clearTimeout(deadline);
        reject(error instanceof Error ? error : new Error(String(error)));
      },
      onError,
    });
  });
}
