import type { Express } from 'express';
import { LRUCache } from 'lru-cache';
import { Failure } from '#server/platform/http/failure.ts';
import { apiPaths } from '#shared/api-paths.ts';
import { languageOf, pathIn } from '#shared/language.ts';
import { FILE_ID, IMAGE_WIDTHS, mediaPath, STAND_IN } from '#shared/rules/media.ts';
import { CoreUnavailable, type CoreCall, type CoreResponse } from '../gateway/core-call.ts';
import { pathSegment } from '../gateway/path-segment.ts';
import { exchangeOf } from '../http/exchange.ts';
import { IMMUTABLE } from '#server/platform/http/static-files.ts';
import type { WebParts } from '../parts.ts';

const MEDIA_CACHE_BYTES = 24 * 1024 * 1024;
const MEDIA_TYPES = new Map<string, string>([
  ...IMAGE_WIDTHS.map((width) => [`${width}.webp`, 'image/webp'] as const),
  ['share.jpg', 'image/jpeg'] as const,
]);

const CALENDAR_FILES = [
  ['calendar', ''],
  ['opening', '-opening'],
] as const;

type Picture = { bytes: Buffer; cacheControl: string; asOf: number };

/** Pictures and the public calendar files, passed through from core. */
export function addFileRoutes(app: Express, { gateway, guards }: WebParts): void {
  async function fetchFile(call: CoreCall): Promise<CoreResponse> {
    const file = await gateway.client.fill(call);
    if (file.status === 404) throw new Failure('not_found', 'Not found');
    if (file.status !== 200) throw new CoreUnavailable();
    return file;
  }

  const pictures = new LRUCache<string, Picture, string>({
    maxSize: MEDIA_CACHE_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length + 1,
    // A picture that is evicted while it is still being fetched has visitors waiting for it.
    ignoreFetchAbort: true,
    async fetchMethod(path, _stale, { context, options }) {
      const asOf = Date.now();
      const file = await fetchFile({ name: 'media', path, requestId: context, headers: { [STAND_IN.header]: 'true' } });
      const isStandIn = file.headers['cache-control'] === STAND_IN.cacheControl;
      if (isStandIn) options.ttl = STAND_IN.recheckAfter;
      return { bytes: file.bytes, cacheControl: isStandIn ? STAND_IN.cacheControl : IMMUTABLE, asOf };
    },
  });

  /** One that has been taken down is asked of core again, which knows first when it is back. */
  function keptPicture(id: string, path: string): Picture | undefined {
    const picture = pictures.get(path);
    if (!picture || !gateway.takeDowns.isDown(id, picture.asOf)) return picture;
    pictures.delete(path);
    return undefined;
  }

  async function fetchPicture(id: string, path: string, requestId: string): Promise<Picture> {
    try {
      return await pictures.forceFetch(path, { context: requestId });
    } catch (error) {
      throw gateway.takeDowns.isDown(id, 0) ? new Failure('not_found', 'Not found') : error;
    }
  }

  app.get('/media/:id/:variant', async (request, response) => {
    const { id, variant } = request.params;
    const type = MEDIA_TYPES.get(variant);
    if (!type || !FILE_ID.test(id)) throw new Failure('not_found', 'Not found');
    const path = mediaPath(id, variant);
    const { bytes, cacheControl } =
      keptPicture(id, path) ??
      (await guards.admission.run('pictures', response, () => fetchPicture(id, path, exchangeOf(request).id)));
    response
      .writeHead(200, { 'content-type': type, 'content-length': bytes.length, 'cache-control': cacheControl })
      .end(bytes);
  });

  for (const [name, suffix] of CALENDAR_FILES) {
    app.get(`/api/events/:slug/${name}.ics`, async (request, response) => {
      const slug = pathSegment(request.params.slug);
      const call = {
        name,
        path: pathIn(languageOf(request.query), apiPaths[name](slug)),
        requestId: exchangeOf(request).id,
      };
      const { bytes } = await guards.admission.run('reads', response, () => fetchFile(call));
      response.attachment(`${slug}${suffix}.ics`).set('cache-control', 'no-cache').send(bytes);
    });
  }
}
