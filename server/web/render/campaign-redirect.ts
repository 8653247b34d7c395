import type { IncomingMessage } from 'node:http';
import { readAttribution } from '#shared/contracts/attribution.ts';
import { splitUrl } from '../http/exchange.ts';
import type { PageAddress } from './page-address.ts';

function campaignOf(url: string): string {
  return new URLSearchParams(readAttribution(splitUrl(url).search)).toString();
}

/**
 * Without JavaScript, opening an event's form is a page load that leaves the `utm_*` values behind, and a cached page
 * cannot carry them. This gives the same address with those of the last page, so that the form's POST finds them.
 */
export function campaignRedirect({ url = '', headers }: IncomingMessage, address: PageAddress): string | undefined {
  if (address.query.form === undefined || campaignOf(url) !== '') return undefined;
  const campaign = campaignOf(headers.referer ?? '');
  return campaign === '' ? undefined : `${address.url}&${campaign}`;
}
