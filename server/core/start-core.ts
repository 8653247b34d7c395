import { listen } from '#server/platform/http/listener.ts';
import type { RunningRole } from '#server/platform/role.ts';
import { traceRequests } from '#server/platform/tracing/requests.ts';
import { createCoreApp } from './app.ts';
import type { Core } from './core.ts';
import { isDatabaseWritable } from './db/health.ts';
import { registerStateGauges } from './gauges/state-gauges.ts';

export async function startCore(core: Core): Promise<RunningRole & { url: string }> {
  registerStateGauges(core);
  const listener = await listen(traceRequests('core', core.settings, createCoreApp(core)), {
    host: core.settings.CORE_HOST,
    port: core.settings.CORE_PORT,
    settingNames: 'CORE_HOST and CORE_PORT',
    keepAliveTimeout: core.settings.KEEP_ALIVE_TIMEOUT,
    // Restoring a large backup is one long request.
    requestTimeout: 0,
  });
  return {
    url: listener.url,
    isReady: () => isDatabaseWritable(core.db),
    drain: listener.drain,
    stop: listener.close,
  };
}
