import { readGeneratedSecret } from '#server/platform/config/generated-secrets.ts';
import type { Core } from '../core.ts';
import type { Db } from '../db/schema.ts';
import { fingerprint } from '../idempotency.ts';
import { readMarker, writeMarker } from './inherited-secrets.ts';

const MARKER = 'app_secret_check';

/** Tells two secrets apart, and gives neither away. */
export function checkOf(secret: string): string {
  return fingerprint(secret, MARKER);
}

/** Records which secret signs the links in mail. True when it was another until now. */
export async function recordLinkSecret(db: Db, appSecret: string): Promise<boolean> {
  const recorded = await readMarker(db, MARKER);
  if (recorded === checkOf(appSecret)) return false;
  await writeMarker(db, MARKER, checkOf(appSecret));
  return recorded !== undefined;
}

/**
 * A generated secret goes into the backup, since nobody has another copy; one that the operator set stays theirs to
 * keep. The worker's record decides which it is, because a command may be run without the site's settings.
 */
export async function describeLinkSecret(
  db: Db,
  { appSecret, settings }: Core,
): Promise<{ check: string; value: string | null }> {
  const check = (await readMarker(db, MARKER)) ?? checkOf(appSecret);
  const generated = await readGeneratedSecret(settings);
  return { check, value: generated && checkOf(generated) === check ? generated : null };
}
