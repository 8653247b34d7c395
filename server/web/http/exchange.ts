import type { IncomingMessage } from 'node:http';

export const UNMATCHED_ROUTE = 'unmatched';

/** What is known of a request for its log line and metrics. */
export type Exchange = { id: string; route: string | undefined };

const exchanges = new WeakMap<IncomingMessage, Exchange>();

export function beginExchange(request: IncomingMessage, exchange: Exchange): void {
  exchanges.set(request, exchange);
}

export function exchangeOf(request: IncomingMessage): Exchange {
  const exchange = exchanges.get(request);
  if (!exchange) throw new Error('The request did not come through the front door');
  return exchange;
}

export function splitUrl(url: string): { path: string; search: string } {
  const queryAt = url.indexOf('?');
  return queryAt < 0 ? { path: url, search: '' } : { path: url.slice(0, queryAt), search: url.slice(queryAt) };
}
