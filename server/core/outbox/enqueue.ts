import { sql } from 'kysely';
import { currentTraceParent } from '#server/platform/trace-parent.ts';
import type { Channel, MailKind, Particulars, Tx, WebhookKind } from '../db/schema.ts';

type Kind = MailKind | WebhookKind;
type Extras = { bulk?: boolean; resent?: boolean; mailbox?: string; before?: Particulars };

/** Someone is watching their inbox for the first two; from `message` on, mail has a lane of its own. */
export const PRIORITY = { link: 1, answer: 2, bulk: 3, message: 4, messagePutOff: 5 } as const;

export const DELIVERY_ROUTES: Record<Kind, { channel: Channel; priority: number }> = {
  confirm: { channel: 'mail', priority: PRIORITY.link },
  seat_offer: { channel: 'mail', priority: PRIORITY.link },
  // Behind the links that hold a seat, since one client can cause many.
  verify: { channel: 'mail', priority: PRIORITY.answer },
  nudge: { channel: 'mail', priority: PRIORITY.answer },
  cancel_receipt: { channel: 'mail', priority: PRIORITY.answer },
  lead_digest: { channel: 'mail', priority: PRIORITY.answer },
  confirmed: { channel: 'mail', priority: PRIORITY.answer },
  waitlisted: { channel: 'mail', priority: PRIORITY.answer },
  in_review: { channel: 'mail', priority: PRIORITY.answer },
  declined: { channel: 'mail', priority: PRIORITY.answer },
  seat_passed: { channel: 'mail', priority: PRIORITY.answer },
  invitation: { channel: 'mail', priority: PRIORITY.answer },
  materials: { channel: 'mail', priority: PRIORITY.bulk },
  lead: { channel: 'mail', priority: PRIORITY.answer },
  reminder: { channel: 'mail', priority: PRIORITY.bulk },
  event_changed: { channel: 'mail', priority: PRIORITY.bulk },
  event_moved: { channel: 'mail', priority: PRIORITY.bulk },
  event_cancelled: { channel: 'mail', priority: PRIORITY.bulk },
  message: { channel: 'mail', priority: PRIORITY.message },
  certificate: { channel: 'mail', priority: PRIORITY.message },
  'lead.created': { channel: 'webhook', priority: PRIORITY.answer },
  'registration.confirmed': { channel: 'webhook', priority: PRIORITY.answer },
  'registration.attended': { channel: 'webhook', priority: PRIORITY.answer },
  'registration.cancelled': { channel: 'webhook', priority: PRIORITY.answer },
};

/**
 * Takes a transaction because a delivery must commit with the change that it reports.
 * `ids` are leads for the lead kinds, and registrations for the rest.
 */
export async function enqueue(tx: Tx, kind: Kind, ids: string[], extras: Extras = {}): Promise<void> {
  if (ids.length === 0) return;
  const { channel, priority } = { ...DELIVERY_ROUTES[kind], ...(extras.bulk && { priority: PRIORITY.bulk }) };
  const subject = sql.ref(kind === 'lead' || kind === 'lead.created' ? 'lead_id' : 'registration_id');
  const { resent = false, mailbox = null, before } = extras;
  await sql`
    insert into outbox (channel, kind, priority, resent, mailbox, particulars_before, trace_parent, ${subject})
    select ${channel}, ${kind}, ${priority}, ${resent}, ${mailbox}, ${before ? JSON.stringify(before) : null}::text::jsonb,
      ${currentTraceParent()}, unnest(${ids}::uuid[])
  `.execute(tx);
}
