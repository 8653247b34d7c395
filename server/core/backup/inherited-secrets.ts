// Links mailed before a restore were signed with the APP_SECRET of the site that made the backup. The restored site
// keeps that secret sealed under its own, so those links go on working and the database alone still opens none.
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import * as z from 'zod';
import type { Db } from '../db/schema.ts';
import { readLinkToken, type TokenPurpose } from '../registrations/tokens.ts';

const MARKER = 'inherited_secrets';
const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

function sealingKey(appSecret: string): Buffer {
  return Buffer.from(hkdfSync('sha256', appSecret, '', MARKER, 32));
}

export async function readMarker(db: Db, name: string): Promise<string | undefined> {
  return (await db.selectFrom('markers').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

export async function writeMarker(db: Db, name: string, value: string): Promise<void> {
  await db
    .insertInto('markers')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** Empty when they were sealed under another secret: changing APP_SECRET ends every earlier link, as it should. */
export async function readInheritedSecrets(db: Db, appSecret: string): Promise<string[]> {
  const stored = await readMarker(db, MARKER);
  if (!stored) return [];
  const sealed = Buffer.from(stored, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, sealingKey(appSecret), sealed.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    const opened = Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
    return z.array(z.string()).parse(JSON.parse(opened.toString()));
  } catch {
    return [];
  }
}

export async function keepInheritedSecrets(db: Db, appSecret: string, secrets: string[]): Promise<void> {
  const others = [...new Set(secrets)].filter((secret) => secret !== appSecret);
  if (others.length === 0) {
    await db.deleteFrom('markers').where('name', '=', MARKER).execute();
    return;
  }
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, sealingKey(appSecret), nonce);
  const sealed = Buffer.concat([nonce, cipher.update(JSON.stringify(others)), cipher.final(), cipher.getAuthTag()]);
  await writeMarker(db, MARKER, sealed.toString('base64'));
}

/** The registration's id, when the token was made by this site or by one whose backup it holds. */
export async function openLink(
  db: Db,
  appSecret: string,
  purpose: TokenPurpose,
  token: string,
): Promise<string | undefined> {
  const own = readLinkToken(appSecret, purpose, token);
  if (own) return own;
  const inherited = await readInheritedSecrets(db, appSecret);
  return inherited.map((secret) => readLinkToken(secret, purpose, token)).find((id) => id !== undefined);
}
