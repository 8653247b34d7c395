import type { IncomingHttpHeaders } from 'node:http';

/**
 * Whether a browser sent this from someone else's page. A client that is no browser sends neither header, and can
 * act only for itself. A page that sends no Referer makes older browsers say `Origin: null`; `hasToken` allows that.
 */
export function isCrossSite(headers: IncomingHttpHeaders, publicUrl: string, hasToken: boolean): boolean {
  const { origin, host, 'sec-fetch-site': site } = headers;
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  if (origin === undefined || origin === publicUrl) return false;
  if (origin === 'null') return !hasToken;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}
