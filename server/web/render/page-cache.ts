import { setTimeout as delay } from 'node:timers/promises';
import { Failure } from '#server/platform/http/failure.ts';
import { createFreshCache, type CacheOptions } from '../gateway/fresh-cache.ts';
import type { Demand, Lifetime } from '../gateway/freshness.ts';
import type { Prepared } from '#server/platform/http/body.ts';
import type { PageAddress } from './page-address.ts';
import { isComplete, type Render, type RenderedPage, type RenderOrder } from './renderer.ts';
import { preparePage } from './send-page.ts';

/** The page, its two compressed forms and their headers. */
const sizeInCache = (body: Buffer, url: string): number => Math.ceil(body.length * 1.5) + 2 * url.length + 4096;
/** How long the others wait for a complete copy, once the first visitor's page has had to stream. */
const WAIT_FOR_COMPLETE_COPY = 100;
/** How many of them then get a stream of their own. A render for each would turn a slow core into a stalled process. */
const SPARE_STREAMS = 4;
/** Renewing a cached page is one render however many wait, so while renders are few it takes no place in the room. */
const FREE_RENEWALS = 8;

type Finished = { answer: Answer; lifetime: Lifetime | undefined };

type Flight = {
  result: Promise<Finished | undefined>;
  /** Settles if a secondary block is holding the complete copy up. */
  heldUp: Promise<undefined>;
  spareStreams: number;
};

type Answer = Prepared | RenderedPage;

export type Visit = RenderOrder & {
  /** Does the work in its turn, or throws a refusal. */
  admit: (work: () => Promise<Answer>) => Promise<Answer>;
};

export type PageCache = {
  /** A copy that may be sent at once. Refreshes it in the background when that is due. */
  find: (address: PageAddress, demand: Demand) => Prepared | undefined;
  /** After `find` gave nothing: renders, or shares the render that is under way. */
  fill: (visit: Visit) => Promise<Answer>;
};

type Options = CacheOptions & { render: Render; maxBytes: number };

export function createPageCache({ render, maxBytes, count, now }: Options): PageCache {
  const cache = createFreshCache<{ answer: Prepared; lifetime: Lifetime }, Flight>(maxBytes, { count, now });
  const { kept: pages, flights } = cache;

  async function keep(url: string, page: RenderedPage & { body: Buffer }): Promise<Finished> {
    const { lifetime } = page;
    const answer = await preparePage(page, pages.peek(url)?.answer);
    if (lifetime) pages.set(url, { answer, lifetime }, { size: sizeInCache(page.body, url) });
    else pages.delete(url);
    return { answer, lifetime };
  }

  /** A streamed page holds a nonce and is for one visitor, so it is followed by a complete render for the cache. */
  function startFlight(order: RenderOrder): { first: Promise<RenderedPage>; flight: Flight } {
    const { url } = order.address;
    const first = render(order);
    const finished = first
      .then((page) => (isComplete(page) ? page : render({ ...order, mayStream: false })))
      .then((page) => (isComplete(page) ? keep(url, page) : undefined))
      .catch(() => undefined);
    const heldUp = first.then(
      (page) => (isComplete(page) ? finished.then(() => undefined) : delay(WAIT_FOR_COMPLETE_COPY, undefined)),
      () => undefined,
    );
    return { first, flight: cache.launch(url, { result: finished, heldUp, spareStreams: SPARE_STREAMS }) };
  }

  function find(address: PageAddress, demand: Demand): Prepared | undefined {
    return cache.find(address.url, demand, () => {
      if (flights.size < FREE_RENEWALS)
        startFlight({ address, demand: { ...demand, waitForRefresh: true }, mayStream: false });
    })?.answer;
  }

  async function obtain(visit: Visit, hasPlace: boolean): Promise<Answer> {
    const { url } = visit.address;
    const own = (answer: Answer): Finished => ({ answer, lifetime: undefined });

    async function join(flight: Flight): Promise<Finished> {
      const early = visit.mayStream ? await Promise.race([flight.result, flight.heldUp]) : undefined;
      const streamsAlone = !early && visit.mayStream && flight.spareStreams-- > 0;
      const shared = streamsAlone ? undefined : await flight.result;
      return shared ?? own(await (hasPlace ? render(visit) : visit.admit(() => render(visit))));
    }

    async function lead(): Promise<Finished> {
      // Only age makes a renewal: anyone can claim, by a cookie, to have just taken a seat.
      const isRenewal = now() >= (pages.peek(url)?.lifetime.expiresAt ?? Infinity) && flights.size < FREE_RENEWALS;
      if (!hasPlace && !isRenewal) {
        return own(await visit.admit(async () => find(visit.address, visit.demand) ?? obtain(visit, true)));
      }
      const { first, flight } = startFlight(visit);
      const page = await first;
      return (isComplete(page) && (await flight.result)) || own(page);
    }

    return (await cache.share(url, visit.demand, { join, lead })).answer;
  }

  async function fill(visit: Visit): Promise<Answer> {
    count('miss');
    try {
      return await obtain(visit, false);
    } catch (error) {
      // A seat count that is a moment old is better than a refusal.
      const recent = error instanceof Failure && find(visit.address, { ...visit.demand, seatsAfter: 0 });
      if (recent) return recent;
      throw error;
    }
  }

  return { find, fill };
}
