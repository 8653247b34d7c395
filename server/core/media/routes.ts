import { Router } from 'express';
import { LRUCache } from 'lru-cache';
import { Failure } from '#server/platform/http/failure.ts';
import { FILE_ID, STAND_IN } from '#shared/rules/media.ts';
import type { Core } from '../core.ts';
import { isWithheld } from '../taken-down/queries.ts';
import { canStandIn, VARIANTS } from './render-image.ts';
import { createVariantMaker, readMaster, readVariant, type Wanted } from './variants.ts';

const MEMORY_BYTES = 16 * 1024 * 1024;
const IMMUTABLE = 'public, max-age=31536000, immutable';

type Request = Wanted & { takesStandIn: boolean };
type Picture = { bytes: Uint8Array; isStandIn: boolean };

export function mediaRoutes(core: Core): Router {
  const { db } = core;
  const make = createVariantMaker(core);

  /** The worker makes the sizes. One that is missing is made here only when nothing may be sent in its place. */
  async function load(request: Request): Promise<Picture | undefined> {
    const stored = await readVariant(db, request);
    if (stored) return { bytes: stored, isStandIn: false };
    const master = await readMaster(db, request.id);
    if (!master) return undefined;
    if (request.takesStandIn && canStandIn(master, request.variant)) return { bytes: master, isStandIn: true };
    return { bytes: await make(request, master), isStandIn: false };
  }

  const recent = new LRUCache<string, Picture, Request>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: ({ bytes }) => bytes.byteLength + 1,
    // A load that is pushed out of the cache still has requests waiting for it.
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context, options }) {
      const picture = await load(context);
      if (picture?.isStandIn) options.ttl = STAND_IN.recheckAfter;
      return picture;
    },
  });

  return Router().get('/media/:id/:name', async (request, response) => {
    const { id, name } = request.params;
    const variant = VARIANTS.get(name);
    // Only for a caller that asks, since any other keeps what it gets for good.
    const takesStandIn = request.get(STAND_IN.header) === 'true';
    // Asked every time, since web takes a picture that it is given as proof that it is public.
    const picture =
      variant && FILE_ID.test(id) && !(await isWithheld(db, id))
        ? await recent.fetch(`${id}/${name}/${takesStandIn}`, { context: { id, name, variant, takesStandIn } })
        : undefined;
    if (!variant || !picture) throw new Failure('not_found', 'Image not found');
    response.writeHead(200, {
      'content-type': variant.contentType,
      'content-length': picture.bytes.byteLength,
      'cache-control': picture.isStandIn ? STAND_IN.cacheControl : IMMUTABLE,
    });
    response.end(picture.bytes);
  });
}
