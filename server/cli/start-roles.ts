import type { DataDirLock } from '#server/platform/data-dir-lock.ts';
import type { Platform, RoleName, RunningRole } from '#server/platform/role.ts';

// Long enough for a database that starts alongside; after that a restart, with its back-off, is the better wait.
const DATABASE_PATIENCE = 30_000;

export type Addresses = { site?: string; core?: string };

export type RoleOptions = {
  roles: readonly RoleName[];
  dev: boolean;
  lock?: DataDirLock;
  /** Told of each part as it starts, so that the caller can stop them in reverse, after a failed start too. */
  onStarted: (part: RunningRole) => void;
};

async function startDataRoles(
  given: Platform,
  options: RoleOptions,
): Promise<{ platform: Platform; coreUrl?: string }> {
  const { roles, lock, onStarted } = options;
  const { bringSchemaUpToDate, coreOn, openStorage } = await import('./storage.ts');
  const { registerPoolMetrics } = await import('#server/core/db/health.ts');
  const storage = await openStorage(given.settings, given.log, { lock, patience: DATABASE_PATIENCE });
  onStarted({ isReady: () => Promise.resolve(true), stop: storage.close });
  await bringSchemaUpToDate(storage, given.log);
  registerPoolMetrics(storage.database, given.registry);
  const core = coreOn(storage, given);

  if (roles.includes('worker')) {
    const { startWorker } = await import('#server/worker/start-worker.ts');
    onStarted(await startWorker({ ...core, log: core.log.child({ role: 'worker' }) }, storage.database));
  }
  if (!roles.includes('core')) return { platform: core };

  if (core.settings.SAMPLE_CONTENT ?? !core.settings.DATABASE_URL) {
    const { seedSamples } = await import('#server/core/samples/seed-samples.ts');
    await seedSamples(core);
  }
  const { startCore } = await import('#server/core/start-core.ts');
  const running = await startCore(core);
  onStarted(running);
  const token = core.settings.OPERATOR_TOKEN;
  if (token) lock?.announceCore({ url: running.url, token });
  return { platform: { ...given, settings: core.settings }, coreUrl: running.url };
}

/** Loads only the roles asked for, so that a web process holds no database code and a core no React. */
export async function startRoles(given: Platform, options: RoleOptions): Promise<Addresses> {
  const needsDatabase = options.roles.some((role) => role !== 'web');
  const { platform, coreUrl } = needsDatabase ? await startDataRoles(given, options) : { platform: given };
  const webCoreUrl = platform.settings.CORE_API_URL ?? coreUrl;
  if (!options.roles.includes('web') || !webCoreUrl) return { core: coreUrl };

  const { startWeb } = await import('#server/web/start-web.ts');
  const web = await startWeb(platform, { coreUrl: webCoreUrl, dev: options.dev });
  options.onStarted(web);
  return { site: web.url, core: coreUrl };
}
