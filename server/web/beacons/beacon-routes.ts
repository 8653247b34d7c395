import type { IncomingMessage } from 'node:http';
import express, { Router } from 'express';
import { parseInput } from '#server/platform/http/failure.ts';
import type { Platform } from '#server/platform/role.ts';
import { beaconSchema, MAX_BEACON_BYTES } from '#shared/contracts/beacon.ts';
import { reportedUrl } from '#shared/rules/reported-url.ts';
import type { Site } from '#shared/site.ts';
import { createAnalytics } from './analytics.ts';
import { createBeaconCounter } from './beacon-metrics.ts';

type BeaconGuards = {
  clientAddress: (request: IncomingMessage) => string;
  limit: (name: 'beacon', request: IncomingMessage) => Promise<void>;
  refuseCrossSite: (request: IncomingMessage, hasToken: boolean) => void;
};

export type Beacons = { routes: Router; close: () => Promise<void> };

/** Only the host of another site: its paths and queries are its visitors' business. */
function referringSite(referrer: string | undefined, { publicUrl }: Site): string | undefined {
  if (referrer === undefined || !URL.canParse(referrer)) return undefined;
  const { protocol, host } = new URL(referrer);
  const origin = `${protocol}//${host}`;
  return host === '' || origin === publicUrl ? undefined : `${origin}/`;
}

export function createBeacons(platform: Platform, { site, guards }: { site: Site; guards: BeaconGuards }): Beacons {
  const count = createBeaconCounter(platform.registry);
  const analytics = createAnalytics(platform, site);
  // sendBeacon labels a string as text/plain.
  const json = express.json({ limit: MAX_BEACON_BYTES, type: () => true, inflate: false });

  // Takes no place in any room, so that reports from a crowd never turn a registration away.
  const routes = Router().post('/api/beacon', json, async (request, response) => {
    // Read first: a tab that is closing does not wait, and a closed socket has no address.
    const clientAddress = guards.clientAddress(request);
    guards.refuseCrossSite(request, true);
    await guards.limit('beacon', request);
    const given = parseInput(beaconSchema, request.body ?? {});
    const beacon = { ...given, url: reportedUrl(given.url) };
    count(beacon);
    response.writeHead(204, { 'cache-control': 'no-store' }).end();
    if (beacon.type !== 'pageview') return;
    const userAgent = request.headers['user-agent'] ?? '';
    analytics?.forward({ url: beacon.url, referrer: referringSite(beacon.referrer, site), userAgent, clientAddress });
  });

  return { routes, close: async () => analytics?.close() };
}
