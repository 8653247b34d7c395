import { Registry } from 'prom-client';
import { startCore } from '#server/core/start-core.ts';
import { newSecret } from '#server/platform/config/generated-secrets.ts';
import type { Settings } from '#server/platform/config/settings.ts';
import type { DataDirLock } from '#server/platform/data-dir-lock.ts';
import { createCommandLogger } from '#server/platform/log.ts';
import { bringSchemaUpToDate, coreOn, openStorage } from './storage.ts';

export type PrivateCore = { url: string; token: string; stop: () => Promise<void> };

/** A core for one command, on loopback and with a token that only that command knows. */
export async function startPrivateCore(settings: Settings, lock?: DataDirLock): Promise<PrivateCore> {
  const log = createCommandLogger();
  const token = newSecret();
  const storage = await openStorage({ ...settings, CORE_HOST: '127.0.0.1', CORE_PORT: 0, OPERATOR_TOKEN: token }, log, {
    lock,
  });
  try {
    await bringSchemaUpToDate(storage, log);
    const core = await startCore(coreOn(storage, { log, registry: new Registry() }));
    return { url: core.url, token, stop: () => core.stop().finally(storage.close) };
  } catch (error) {
    await storage.close();
    throw error;
  }
}
