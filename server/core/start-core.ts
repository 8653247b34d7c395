import { listen } from '#server/platform/http/listener.ts';
import type { RunningRole } from '#server/platform/role.ts';
import { createCoreApp } from './app.ts';
import type { Core } from './core.ts';
import { isDatabaseReachable } from './db/health.ts';

export async function startCore(core: Core): Promise<RunningRole & { url: string }> {
  const listener = await listen(createCoreApp(core), {
    host: core.settings.CORE_HOST,
    port: core.settings.CORE_PORT,
    settingNames: 'CORE_HOST and CORE_PORT',
    // Restoring a large backup is one long request.
    requestTimeout: 0,
  });
  return { url: listener.url, isReady: () => isDatabaseReachable(core.db), stop: listener.close };
}
