import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { Core } from '../core.ts';
import { fromNow } from '../db/time.ts';
import { fingerprint } from '../idempotency.ts';

/** Sized for a door's volunteers on the venue's one network. */
export const SIGN_IN_LIMIT = { tries: 30, window: 5 * 60_000 };

/** Counted in the database, since the console holds no state and there may be several cores. */
export async function countSignInTry({ db, settings, appSecret }: Core, client: string): Promise<void> {
  if (!settings.RATE_LIMIT) return;
  const { rows } = await sql<{ tries: number; wait: number }>`
    insert into sign_in_tries as counted
    values (${fingerprint(appSecret, ['sign-in', client])}, 1, ${fromNow(SIGN_IN_LIMIT.window)})
    on conflict (client_key) do update set
      tries = case when counted.resets_at > now() then counted.tries + 1 else 1 end,
      resets_at = case when counted.resets_at > now() then counted.resets_at else excluded.resets_at end
    returning tries, ceil(extract(epoch from resets_at - now()))::int as wait
  `.execute(db);
  const [counted] = rows;
  if (!counted || counted.tries <= SIGN_IN_LIMIT.tries) return;
  throw new Failure('rate_limited', 'There have been too many tries from your network. Wait five minutes.', {
    reason: 'client_rate',
    retryAfterSeconds: counted.wait,
  });
}
