import { sql } from 'kysely';
import type { Db, Tx } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { IS_PRIVATE } from '../events/options.ts';
import { claimKey, isKeyClaimed } from '../idempotency.ts';
import { enqueue } from '../outbox/enqueue.ts';
import { LINKS_PER_HOUR, lockMailboxes, mailboxUses } from './budgets.ts';
import { liveRegistrationsOf } from './find.ts';
import { IS_LIVE, ownMailOf } from './statuses.ts';

const MINUTE = 60_000;
const RESEND_GAP = 5 * MINUTE;
const RESEND_WINDOW = 24 * 60 * MINUTE;
const RESENDS_PER_WINDOW = 3;
const RECIPIENT_LOCKS = 2;

type ResendRequest = { eventId: number; isPrivate: boolean; email: string; mailbox?: string; idempotencyKey?: string };
type Wait = { outcome: 'too_soon' | 'mailbox_budget'; retryAfterSeconds: number };
export type Resend = { outcome: 'queued' } | { outcome: 'not_registered' } | Wait;

/** A private event counts apart, or a refusal at another event would show that its mail had gone. */
async function waitForAddress(tx: Tx, { eventId, isPrivate, email }: ResendRequest): Promise<Wait | undefined> {
  const counts = isPrivate
    ? sql`event_id = ${eventId}`
    : sql`not (select ${IS_PRIVATE} from events where id = event_id)`;
  const { rows: recent } = await sql<{ age: number }>`
    select (extract(epoch from clock_timestamp() - created_at) * 1000)::float8 as age from outbox
    where resent and created_at > ${fromNow(-RESEND_WINDOW)}
      and registration_id in (select id from registrations where lower(email) = lower(${email}) and ${IS_LIVE} and ${counts})
    order by age
  `.execute(tx);
  const wait = Math.max(
    RESEND_GAP - (recent[0]?.age ?? Infinity),
    RESEND_WINDOW - (recent[RESENDS_PER_WINDOW - 1]?.age ?? Infinity),
  );
  return wait > 0 ? { outcome: 'too_soon', retryAfterSeconds: Math.ceil(wait / 1000) } : undefined;
}

export async function waitForMailbox(tx: Tx, mailbox: string): Promise<Wait | undefined> {
  await lockMailboxes(tx, [mailbox]);
  const { uses } = await tx.selectNoFrom(mailboxUses([mailbox]).as('uses')).executeTakeFirstOrThrow();
  const use = new Map(uses).get(mailbox);
  return use && use.links >= LINKS_PER_HOUR
    ? { outcome: 'mailbox_budget', retryAfterSeconds: use.secondsToWait }
    : undefined;
}

/** Anyone may ask on anyone's behalf, so the limits are on the recipient, across all events. */
export function resendMail(db: Db, request: ResendRequest): Promise<Resend> {
  const { eventId, email, idempotencyKey } = request;
  const mailbox = request.isPrivate ? undefined : request.mailbox;
  return db.transaction().execute(async (tx): Promise<Resend> => {
    await sql`select pg_advisory_xact_lock(${RECIPIENT_LOCKS}, hashtext(${email}))`.execute(tx);
    if (idempotencyKey && (await isKeyClaimed(tx, idempotencyKey))) return { outcome: 'queued' };
    const [registration] = await liveRegistrationsOf(tx, eventId, email);
    const kind = registration && ownMailOf(registration);
    if (!kind) return { outcome: 'not_registered' };
    const wait = (await waitForAddress(tx, request)) ?? (mailbox && (await waitForMailbox(tx, mailbox)));
    if (wait) return wait;

    if (idempotencyKey) await claimKey(tx, idempotencyKey);
    await enqueue(tx, kind, [registration.id], { resent: true, mailbox });
    return { outcome: 'queued' };
  });
}
