import { needsDatabase } from '#server/platform/config/roles.ts';
import type { DataDirLock } from '#server/platform/data-dir-lock.ts';
import type { Platform, RoleName, RunningRole } from '#server/platform/role.ts';

// Long enough for a database that starts alongside; after that a restart, with its back-off, is the better wait.
const DATABASE_PATIENCE = 30_000;

export type Addresses = { site?: string; core?: string; console?: string };

export type RoleOptions = {
  roles: readonly RoleName[];
  dev: boolean;
  lock?: DataDirLock;
  /** Called, while the embedded site has a console and no staff, with the means to make the first admin's link. */
  onNoStaff: (makeLink: () => Promise<string>) => void;
  /** Told of each part as it starts, so that the caller can stop them in reverse, after a failed start too. */
  onStarted: (part: RunningRole) => void;
};

/** An embedded site is for trying, where a quick start matters more. */
const warmsUp = ({ settings }: Platform, { dev, lock }: RoleOptions): boolean => !dev && (settings.WARM_UP ?? !lock);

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
  if (warmsUp(core, options)) {
    const { warmUpCore } = await import('#server/core/warm-up.ts');
    await warmUpCore(core);
  }
  const { startCore } = await import('#server/core/start-core.ts');
  const running = await startCore(core);
  onStarted(running);
  const token = core.settings.OPERATOR_TOKEN;
  if (token) lock?.announceCore({ url: running.url, token });
  if (lock && roles.includes('console')) {
    const { hasStaff } = await import('#server/core/staff/members.ts');
    const { firstAdminLink } = await import('#server/core/staff/sign-in-links.ts');
    if (!(await hasStaff(core.db))) options.onNoStaff(() => firstAdminLink(core));
  }
  return { platform: { ...given, settings: core.settings }, coreUrl: running.url };
}

/** Loads only the roles asked for, so that a web process holds no database code and a core no React. */
export async function startRoles(given: Platform, options: RoleOptions): Promise<Addresses> {
  const { roles, onStarted, dev } = options;
  const { platform, coreUrl } = roles.some(needsDatabase) ? await startDataRoles(given, options) : { platform: given };
  const { CORE_API_URL: core = coreUrl, CONSOLE_URL } = platform.settings;
  const addresses: Addresses = { core: coreUrl };
  if (roles.includes('web') && core) {
    const { startWeb } = await import('#server/web/start-web.ts');
    const web = await startWeb(platform, { coreUrl: core, dev, warmsUp: warmsUp(platform, options) });
    onStarted(web);
    addresses.site = web.url;
  }
  if (roles.includes('console') && core && CONSOLE_URL) {
    const { startConsole } = await import('#server/console/start-console.ts');
    onStarted(await startConsole(platform, { core, console: CONSOLE_URL }));
    addresses.console = CONSOLE_URL;
  }
  return addresses;
}
