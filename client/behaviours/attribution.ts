import { readAttribution } from '#shared/contracts/attribution.ts';
import { recall, remember } from './tab-storage.ts';

const KEY = 'attribution';

/** The `utm_*` values leave the address bar with the first click, and the referrer with it. */
export function rememberAttribution(): void {
  const arrival = new URLSearchParams(location.search);
  const host = /^[\w+.-]+:\/\/([^/?#]+)/.exec(document.referrer)?.[1];
  arrival.set('referrer_host', host === location.host ? '' : (host ?? ''));
  const found = new URLSearchParams(readAttribution(arrival.toString())).toString();
  const known = visitAttribution();
  // A campaign's own link replaces what was known. A mere return from another site does not.
  if (found.includes('utm_') ? !known.startsWith(found) : !known) remember(KEY, found);
}

/** As a query string. */
export function visitAttribution(): string {
  return recall<string>(KEY) ?? '';
}
