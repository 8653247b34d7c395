import { randomBytes } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { renderPage } from 'vike/server';
import type { Submission } from '#shared/outcome.ts';
import type { PageRequest, PageResult } from '#shared/render-contract.ts';
import type { Demand, Lifetime } from '../gateway/freshness.ts';
import { createReader } from '../gateway/reader.ts';
import type { WebParts } from '../parts.ts';
import type { PageAddress } from './page-address.ts';

export type RenderOrder = {
  address: PageAddress;
  demand: Demand;
  /** Whether slow secondary blocks may follow the shell. Otherwise they are waited for. */
  mayStream: boolean;
  /** The plain post that the page answers, or that led to it. */
  submission?: Submission | undefined;
};

export type RenderedPage = {
  status: number;
  headers: string[];
  /** A stream when blocks follow the shell. */
  body: Buffer | Readable;
  /** Undefined when the page must not be cached. */
  lifetime: Lifetime | undefined;
};

export type Render = (order: RenderOrder) => Promise<RenderedPage>;

export const isComplete = (page: RenderedPage): page is RenderedPage & { body: Buffer } => Buffer.isBuffer(page.body);

/** Vike's own pages, such as a redirect's, come as strings. */
async function gather(stream: Readable): Promise<Buffer> {
  const chunks = (await stream.toArray()) as (Buffer | string)[];
  return Buffer.concat(chunks.map((chunk) => (typeof chunk === 'string' ? Buffer.from(chunk) : chunk)));
}

/** Browsers that know these rules fetch a page when a finger or pointer rests on its link. */
const PREFETCH_RULES = '"/prefetch.speculationrules"';

export function createRenderer(renderWithVike: typeof renderPage, parts: WebParts): Render {
  const { site, log, metrics, gateway, headers: security } = parts;

  function headersFor(
    { address, submission }: RenderOrder,
    status: number,
    nonce: string | undefined,
    unlisted: boolean,
  ): string[] {
    const holdsToken = address.route?.holdsToken === true;
    const own = {
      'content-type': 'text/html; charset=utf-8',
      // A shared cache that kept a streamed page would reuse its nonce.
      'cache-control':
        holdsToken || submission || status >= 500 ? 'no-store' : nonce ? 'private, no-cache' : 'no-cache',
      ...(holdsToken ? { 'x-robots-tag': 'noindex' } : { 'speculation-rules': PREFETCH_RULES }),
      ...(unlisted && { 'x-robots-tag': 'noindex' }),
      ...(status === 503 && { 'retry-after': '1' }),
    };
    // An unknown path may be a link token with a stray character.
    const referrer = address.route === undefined || holdsToken ? 'none' : unlisted ? 'inside' : 'usual';
    return [...security.page({ nonce, referrer }), ...Object.entries(own).flat()];
  }

  return async (order) => {
    const { address, demand, mayStream, submission } = order;
    const startedAt = performance.now();
    const reader = createReader(gateway, demand, address.language);
    let broke = false;
    const request: PageRequest = {
      site,
      language: address.language,
      core: reader.core,
      query: address.query,
      submission,
      nonce: mayStream ? randomBytes(16).toString('base64url') : undefined,
      reportError(err) {
        if (!broke) log.error({ err, route: address.label, request_id: demand.requestId }, 'Rendering failed');
        broke = true;
      },
    };
    const rendered = await renderWithVike({ urlOriginal: address.plainUrl, ...request });
    const { httpResponse, errorWhileRendering } = rendered;
    const { streams = false, unlisted = false, status: shown = 200 }: PageResult = rendered;
    metrics.shellTime.observe({ route: address.label }, (performance.now() - startedAt) / 1000);
    if (errorWhileRendering && httpResponse.statusCode >= 500) request.reportError(errorWhileRendering);

    const { outcome } = submission ?? {};
    // After the redirect, the page has its own status again.
    const answered = outcome && (outcome.ok ? (address.query.sent ? shown : 200) : outcome.httpStatus);
    const status = httpResponse.statusCode === 200 ? (answered ?? shown) : httpResponse.statusCode;
    const cacheable = !streams && !broke && status === (address.route ? 200 : 404);
    const redirect = httpResponse.headers.find(([name]) => name.toLowerCase() === 'location') ?? [];
    const stream = await httpResponse.getReadableNodeStream();
    return {
      status,
      headers: [...headersFor(order, status, streams ? request.nonce : undefined, unlisted), ...redirect],
      body: streams ? stream : await gather(stream),
      lifetime: cacheable ? reader.lifetime() : undefined,
    };
  };
}
