import { siteOf } from '#server/platform/config/site.ts';
import { listen } from '#server/platform/http/listener.ts';
import type { Platform, RunningRole } from '#server/platform/role.ts';
import { traceRequests } from '#server/platform/tracing/requests.ts';
import { assembleWeb } from './assemble-web.ts';
import { securityHeaders } from './guard/security-headers.ts';
import { loadBuiltSite, startDevelopmentSite } from './render/site-build.ts';
import { warmUpWeb } from './warm-up/warm-up-web.ts';

export type WebOptions = { coreUrl: string; dev: boolean; warmsUp: boolean };

export async function startWeb(
  platform: Platform,
  { coreUrl, dev, warmsUp }: WebOptions,
): Promise<RunningRole & { url: string }> {
  const { settings } = platform;
  const build = dev ? await startDevelopmentSite() : await loadBuiltSite(securityHeaders(settings, dev).resource);
  if (warmsUp) await warmUpWeb(platform, build);
  const { parts, frontDoor, close } = assembleWeb(platform, build, coreUrl);
  const release = (): Promise<unknown> => Promise.all([close(), build.close()]);

  try {
    const listener = await listen(traceRequests('web', settings, frontDoor), {
      host: settings.HOST,
      port: settings.PORT,
      settingNames: 'HOST and PORT',
      keepAliveTimeout: settings.KEEP_ALIVE_TIMEOUT,
    });
    // With PORT=0, the default address is known only now.
    parts.site.publicUrl = siteOf({ ...settings, PORT: listener.port }).publicUrl;
    return {
      url: listener.url,
      // Ready without core or Redis: taking web out of rotation would lose the pages that it can still serve.
      isReady: () => Promise.resolve(true),
      drain: listener.drain,
      async stop() {
        // A slow download would outlast any wait, and a browser can resume one that is cut.
        const cutDownloads = setTimeout(() => {
          for (const download of parts.downloads) download.destroy();
        }, settings.SHUTDOWN_TIMEOUT / 2);
        await listener.close();
        clearTimeout(cutDownloads);
        await release();
      },
    };
  } catch (error) {
    await release();
    throw error;
  }
}
