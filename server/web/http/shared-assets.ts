// During an upgrade, a page from one release asks whichever process it reaches for that release's styles and scripts.
// So every web process leaves its hashed assets in Redis, and looks there for one that it does not have itself.
import { createHash } from 'node:crypto';
import type { RequestHandler } from 'express';
import { KEY_PREFIX, type RedisLink } from '../redis-link.ts';
import { HASHED_ASSETS, sendStaticFile, staticFile, type StaticFile } from '#server/platform/http/static-files.ts';

const CHECK_INTERVAL = 2000;
const RENEW_AFTER = { type: 'EX', value: 3600 } as const;
/** For a tab that was left open on a release that is gone. */
const KEEP_FOR = { type: 'EX', value: 24 * 3600 } as const;

export type SharedAssets = { serve: RequestHandler; close: () => void };

const assetKey = (urlPath: string): string => `${KEY_PREFIX}asset:${urlPath}`;

export function shareAssets(files: Map<string, StaticFile>, redis: RedisLink | undefined): SharedAssets {
  const assets = [...files].filter(([urlPath]) => urlPath.startsWith(HASHED_ASSETS));
  const release = createHash('sha256').update(assets.map(([urlPath]) => urlPath).join());
  const releaseKey = `${KEY_PREFIX}assets-shared:${release.digest('hex')}`;
  let sharing = false;

  async function shareIfDue(link: RedisLink): Promise<void> {
    if ((await link.attempt((client) => client.exists(releaseKey))) !== 0) return;
    for (const [urlPath, { answer }] of assets) {
      const content = answer.variant('identity').bytes.toString('base64');
      if (!(await link.attempt((client) => client.set(assetKey(urlPath), content, { expiration: KEEP_FOR })))) return;
    }
    await link.attempt((client) => client.set(releaseKey, '', { expiration: RENEW_AFTER }));
  }

  const checks = setInterval(() => {
    if (!redis || sharing) return;
    sharing = true;
    void shareIfDue(redis).finally(() => (sharing = false));
  }, CHECK_INTERVAL).unref();

  const serve: RequestHandler = async (request, response, next) => {
    const urlPath = request.path;
    if (!urlPath.startsWith(HASHED_ASSETS) || !['GET', 'HEAD'].includes(request.method)) return next();
    const content = await redis?.attempt((client) => client.get(assetKey(urlPath)));
    if (!content) return next();
    const file = staticFile(urlPath, Buffer.from(content, 'base64'), { headers: [], compression: 'once' });
    sendStaticFile(request, response, file);
  };

  return { serve, close: () => clearInterval(checks) };
}
