// What one client may hold, and what one mailbox may be sent.
import { sql, type RawBuilder } from 'kysely';
import type { Core } from '../core.ts';
import type { Tx } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { fingerprint } from '../idempotency.ts';

export const LINKS_PER_HOUR = 10;
const HOUR = 3_600_000;
const SMALLEST_CLIENT_BUDGET = 10;
const KEY_LENGTH = 22;
const MAILBOX_LOCKS = 3;
// Mailboxes share locks, so that a large batch cannot fill PostgreSQL's table of them.
const MAILBOX_LOCK_COUNT = 64;

/** Seats that one client may hold unconfirmed; it may have as many places in line. */
export function clientBudget(maxParticipants: number | null): number {
  return maxParticipants === null ? Infinity : Math.max(SMALLEST_CLIENT_BUDGET, Math.floor(maxParticipants / 5));
}

/** One name for the spellings of a mailbox. Tagged ones have their own, so that they cannot lock out the plain address. */
export function mailboxOf(email: string): string {
  const at = email.lastIndexOf('@');
  const [name = '', ...tag] = email.slice(0, at).split('+');
  const domain = email.slice(at + 1).replace(/^googlemail\.com$/, 'gmail.com');
  return `${domain === 'gmail.com' ? name.replaceAll('.', '') : name}${tag.length > 0 ? '+' : ''}@${domain}`;
}

/** Undefined when there is no budget. */
export function budgetKey({ settings, appSecret }: Core, ...subject: unknown[]): string | undefined {
  return settings.RATE_LIMIT ? fingerprint(appSecret, subject).slice(0, KEY_LENGTH) : undefined;
}

export const mailboxKey = (core: Core, email: string): string | undefined =>
  budgetKey(core, 'mailbox', mailboxOf(email));

/** A budget spans events, so the lock on one event does not guard it. */
export async function lockMailboxes(tx: Tx, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  const locks = [...new Set(keys.map((key) => (Buffer.from(key, 'base64url')[0] ?? 0) % MAILBOX_LOCK_COUNT))];
  await sql`
    select pg_advisory_xact_lock(${MAILBOX_LOCKS}, number) from unnest(${locks.toSorted((a, b) => a - b)}::integer[]) number
  `.execute(tx);
}

export type MailboxUse = { links: number; secondsToWait: number };

/** JSON pairs of each key that has had links in the last hour, and its use. */
export function mailboxUses(keys: string[]): RawBuilder<[string, MailboxUse][] | null> {
  const hourAgo = fromNow(-HOUR);
  return sql`(
    select json_agg(json_build_array(wanted, used)) from unnest(${keys}::text[]) wanted, lateral (
      select count(*) as links, ceil(extract(epoch from min(created_at) - ${hourAgo})) as "secondsToWait"
      from outbox where mailbox = wanted and created_at > ${hourAgo}
    ) used where links > 0)`;
}
