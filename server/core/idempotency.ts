import { createHmac } from 'node:crypto';
import type { Headed } from '#server/platform/http/observe.ts';
import type { Db, Tx } from './db/schema.ts';
import { fromNow, NOW } from './db/time.ts';

export const IDEMPOTENCY_TTL = 24 * 60 * 60 * 1000;

/** Keyed with the secret, so that the stored value says nothing about the person. */
export function fingerprint(secret: string, content: unknown): string {
  return createHmac('sha256', secret).update(JSON.stringify(content)).digest('base64url');
}

/** Covers the content too: a key reused for someone else's form must not be answered with the first one's success. */
export function idempotencyKeyOf(request: Headed, secret: string, content: unknown): string | undefined {
  const key = request.headers['idempotency-key'];
  return key ? fingerprint(secret, [key, content]) : undefined;
}

/** False when the work under this key is already done. A concurrent repeat waits here for the first to commit. */
export async function claimKey(
  tx: Tx,
  key: string,
  answer: object = {},
  lifetime: number = IDEMPOTENCY_TTL,
): Promise<boolean> {
  const claimed = await tx
    .insertInto('idempotent_answers')
    .values({ key, answer, expires_at: fromNow(lifetime) })
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet({ answer, expires_at: fromNow(lifetime) })
        .where('idempotent_answers.expires_at', '<', NOW),
    )
    .returning('key')
    .executeTakeFirst();
  return claimed !== undefined;
}

export async function isKeyClaimed(db: Db, key: string): Promise<boolean> {
  return (await db.selectFrom('idempotent_answers').select('key').where('key', '=', key).execute()).length > 0;
}

export async function forgetOldKeys(db: Db): Promise<void> {
  await db.deleteFrom('idempotent_answers').where('expires_at', '<', NOW).execute();
}
