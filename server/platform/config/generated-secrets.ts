import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { UserError } from '../user-error.ts';
import type { Settings } from './settings.ts';

const secretsSchema = z.object({ APP_SECRET: z.string(), CORE_API_TOKEN: z.string(), OPERATOR_TOKEN: z.string() });
export type Secrets = z.output<typeof secretsSchema>;

export function newSecret(): string {
  return randomBytes(32).toString('hex');
}

function secretsFile(dataDir: string): string {
  return path.resolve(dataDir, 'secrets.json');
}

async function readSecrets(dataDir: string): Promise<Secrets> {
  const file = secretsFile(dataDir);
  try {
    return secretsSchema.parse(JSON.parse(await readFile(file, 'utf8')));
  } catch {
    throw new UserError(`Cannot read ${file}. Put it back; or delete it, which ends the links in mail already sent.`);
  }
}

async function writeSecrets(dataDir: string, secrets: Secrets): Promise<void> {
  const file = secretsFile(dataDir);
  await writeFile(`${file}.part`, `${JSON.stringify(secrets, null, 2)}\n`, { mode: 0o600, flush: true });
  await rename(`${file}.part`, file);
}

/** Fills in the secrets that are not set from those kept in `DATA_DIR`. The caller holds the lock on it. */
export async function withGeneratedSecrets(settings: Settings): Promise<Settings> {
  if (!existsSync(secretsFile(settings.DATA_DIR))) {
    const secrets = { APP_SECRET: newSecret(), CORE_API_TOKEN: newSecret(), OPERATOR_TOKEN: newSecret() };
    await writeSecrets(settings.DATA_DIR, secrets);
  }
  const kept = await readSecrets(settings.DATA_DIR);
  return {
    ...settings,
    APP_SECRET: settings.APP_SECRET ?? kept.APP_SECRET,
    CORE_API_TOKEN: settings.CORE_API_TOKEN ?? kept.CORE_API_TOKEN,
    OPERATOR_TOKEN: settings.OPERATOR_TOKEN ?? kept.OPERATOR_TOKEN,
  };
}

/** The APP_SECRET that was generated for the embedded database, whether or not the environment overrides it. */
export async function readGeneratedSecret({ DATABASE_URL, DATA_DIR }: Settings): Promise<string | undefined> {
  return DATABASE_URL || !existsSync(secretsFile(DATA_DIR)) ? undefined : (await readSecrets(DATA_DIR)).APP_SECRET;
}
