import { sql } from 'kysely';
import { currentTraceParent } from '#server/platform/trace-parent.ts';
import type { Channel, MailKind, Tx, WebhookKind } from '../db/schema.ts';

type Kind = MailKind | WebhookKind;

/** Someone is watching their inbox for the first two; the last is bulk. */
const PRIORITY = { link: 1, answer: 2, bulk: 3 } as const;

export const DELIVERY_ROUTES: Record<Kind, { channel: Channel; priority: number }> = {
  confirm: { channel: 'mail', priority: PRIORITY.link },
  seat_offer: { channel: 'mail', priority: PRIORITY.link },
  confirmed: { channel: 'mail', priority: PRIORITY.answer },
  waitlisted: { channel: 'mail', priority: PRIORITY.answer },
  lead: { channel: 'mail', priority: PRIORITY.answer },
  reminder: { channel: 'mail', priority: PRIORITY.bulk },
  event_changed: { channel: 'mail', priority: PRIORITY.bulk },
  event_cancelled: { channel: 'mail', priority: PRIORITY.bulk },
  'lead.created': { channel: 'webhook', priority: PRIORITY.answer },
  'registration.confirmed': { channel: 'webhook', priority: PRIORITY.answer },
  'registration.cancelled': { channel: 'webhook', priority: PRIORITY.answer },
};

/**
 * Takes a transaction because a delivery must commit with the change that it reports.
 * `ids` are leads for the lead kinds, and registrations for the rest.
 */
export async function enqueue(tx: Tx, kind: Kind, ids: string[], { resent = false } = {}): Promise<void> {
  if (ids.length === 0) return;
  const { channel, priority } = DELIVERY_ROUTES[kind];
  const subject = sql.ref(kind === 'lead' || kind === 'lead.created' ? 'lead_id' : 'registration_id');
  await sql`
    insert into outbox (channel, kind, priority, resent, trace_parent, ${subject})
    select ${channel}, ${kind}, ${priority}, ${resent}, ${currentTraceParent()}, unnest(${ids}::uuid[])
  `.execute(tx);
}
