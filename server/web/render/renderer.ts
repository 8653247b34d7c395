import { randomBytes } from 'node:crypto';
import type { renderPage } from 'vike/server';
import type { Submission } from '#shared/outcome.ts';
import { APP_PLACE, type RenderRequest } from '#shared/render-contract.ts';
import type { Demand } from '../gateway/data-cache.ts';
import type { Lifetime } from '../gateway/freshness.ts';
import { createReader } from '../gateway/reader.ts';
import type { WebParts } from '../parts.ts';
import type { PageAddress } from './page-address.ts';

export type RenderOrder = {
  address: PageAddress;
  demand: Demand;
  /** Whether slow secondary blocks may follow the shell. Otherwise they are waited for. */
  mayStream: boolean;
  posted?: { submission: Submission; status: number };
};

export type RenderedPage = {
  status: number;
  headers: string[];
  /** The whole page or, when there are later blocks, its shell. */
  body: string;
  laterBlocks: AsyncIterable<Uint8Array> | undefined;
  /** Undefined when the page must not be cached. */
  lifetime: Lifetime | undefined;
};

export type Render = (order: RenderOrder) => Promise<RenderedPage>;

const SCRIPT_FETCH = /<link rel="modulepreload"|<script src="[^"]+"/g;

/** A page can be read and used before its scripts arrive, so they wait behind its styles, font and main picture. */
function withScriptsLast(html: string): string {
  return html.replace(SCRIPT_FETCH, '$& fetchpriority="low"');
}

export function createRenderer(renderWithVike: typeof renderPage, parts: WebParts): Render {
  const { site, log, metrics, gateway, headers: security } = parts;

  function headersFor({ address, posted }: RenderOrder, status: number, nonce: string | undefined): string[] {
    const holdsToken = address.route?.holdsToken === true;
    const own = {
      'content-type': address.wantsData ? 'application/json' : 'text/html; charset=utf-8',
      // A shared cache that kept a streamed page would reuse its nonce.
      'cache-control': holdsToken || posted || status >= 500 ? 'no-store' : nonce ? 'private, no-cache' : 'no-cache',
      ...((holdsToken || address.wantsData) && { 'x-robots-tag': 'noindex' }),
      ...(status === 503 && { 'retry-after': '1' }),
    };
    // An unknown path may be a link token with a stray character.
    const sendsReferer = address.route !== undefined && !holdsToken;
    return [...security.page({ nonce, sendsReferer }), ...Object.entries(own).flat()];
  }

  return async (order) => {
    const { address, demand, mayStream, posted } = order;
    const startedAt = performance.now();
    const reader = createReader(gateway, demand);
    const seen: { status?: number; app?: string; laterBlocks?: AsyncIterable<Uint8Array>; broke?: true } = {};
    const renderRequest: RenderRequest = {
      nonce: mayStream ? randomBytes(16).toString('base64url') : undefined,
      onApp: (html) => void (seen.app = html),
      onStream: (blocks) => void (seen.laterBlocks = blocks),
      onError(err) {
        if (!seen.broke) log.error({ err, route: address.label, request_id: demand.requestId }, 'Rendering failed');
        seen.broke = true;
      },
    };
    const { httpResponse, errorWhileRendering } = await renderWithVike({
      urlOriginal: address.url,
      site,
      core: reader.core,
      query: address.query,
      setStatus: (status: number) => void (seen.status = status),
      submission: posted?.submission,
      renderRequest,
    });
    if (!address.wantsData) metrics.shellTime.observe({ route: address.label }, (performance.now() - startedAt) / 1000);
    if (errorWhileRendering && httpResponse.statusCode >= 500) renderRequest.onError(errorWhileRendering);

    const { laterBlocks } = seen;
    const status = httpResponse.statusCode === 200 ? (posted?.status ?? seen.status ?? 200) : httpResponse.statusCode;
    const cacheable = !laterBlocks && !seen.broke && status === (address.route ? 200 : 404);
    // Vike's router takes data only with a 200; the page shows the state itself.
    const sentStatus = address.wantsData ? httpResponse.statusCode : status;
    const redirect = httpResponse.headers.find(([name]) => name.toLowerCase() === 'location') ?? [];
    return {
      status: sentStatus,
      headers: [...headersFor(order, sentStatus, laterBlocks && renderRequest.nonce), ...redirect],
      body: address.wantsData
        ? httpResponse.body
        : withScriptsLast(httpResponse.body).replace(APP_PLACE, () => seen.app ?? ''),
      laterBlocks,
      lifetime: cacheable ? reader.lifetime() : undefined,
    };
  };
}
