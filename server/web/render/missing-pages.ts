import { LRUCache } from 'lru-cache';
import { withDeadline } from '#server/platform/deadline.ts';
import { pathIn } from '#shared/language.ts';
import { CONTENT } from '../gateway/freshness.ts';
import type { Gateway } from '../gateway/gateway.ts';
import { createReader } from '../gateway/reader.ts';
import { standInFor } from '../gateway/stand-ins.ts';
import { pageAddress, type PageAddress } from './page-address.ts';
import type { Render, RenderedPage, RenderOrder } from './renderer.ts';

/** After this the render goes ahead and joins the same call, so that a hanging core is not waited for twice. */
const PATIENCE = 1000;
const MAX_PAGES = 50;

/** Made-up slugs, categories and page numbers cost one render between them, and take no room in the page cache. */
export function sharingMissingPages(render: Render, gateway: Gateway): Render {
  const pages = new LRUCache<string, Promise<RenderedPage>>({ max: MAX_PAGES, ttl: CONTENT.refreshAfter });

  async function sharedAddress({ address, demand }: RenderOrder): Promise<PageAddress | undefined> {
    const { label: template, plainUrl, language, query } = address;
    const slug = decodeURIComponent(plainUrl.split(/[/?]/)[2] ?? '');
    const standIn = await standInFor(createReader(gateway, demand, language).core, { template, slug, query });
    return standIn && pageAddress(pathIn(language, standIn.path), standIn.search);
  }

  return async (order) => {
    const address = await withDeadline(sharedAddress(order), PATIENCE, 'Core').catch(() => undefined);
    if (!address) return render(order);
    const page = pages.get(address.url) ?? render({ ...order, address, mayStream: false });
    if (!pages.has(address.url)) pages.set(address.url, page);
    return page;
  };
}
