import { readSettings, settingsError, type Settings } from '#server/platform/config/settings.ts';
import type { DataDirLock } from '#server/platform/data-dir-lock.ts';
import { claimDataDir, dataDirInUse } from './claim-data-dir.ts';

export type CoreAccess = { url: string; token: string };
type Work<T> = (core: CoreAccess) => Promise<T>;

async function withOwnCore<T>(settings: Settings, work: Work<T>, lock?: DataDirLock): Promise<T> {
  const { startPrivateCore } = await import('./private-core.ts');
  const core = await startPrivateCore(settings, lock);
  try {
    return await work({ url: core.url, token: core.token });
  } finally {
    await core.stop();
  }
}

/** Gives `work` an operator API: the one at `CORE_API_URL`, the running embedded site's, or one started for the occasion. */
export async function withCore<T>(work: Work<T>): Promise<T> {
  const settings = readSettings(process.env);
  if (settings.CORE_API_URL) {
    if (!settings.OPERATOR_TOKEN) throw settingsError(['OPERATOR_TOKEN is required to work through CORE_API_URL']);
    return work({ url: settings.CORE_API_URL.replace(/\/+$/, ''), token: settings.OPERATOR_TOKEN });
  }
  if (settings.DATABASE_URL) return withOwnCore(settings, work);

  const claim = await claimDataDir(settings.DATA_DIR, 'command');
  if ('lock' in claim) return withOwnCore(settings, work, claim.lock);
  if (!claim.holder.core) throw dataDirInUse(settings.DATA_DIR, claim.holder);
  return work(claim.holder.core);
}
