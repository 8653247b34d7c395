import { sql, type RawBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { GuestMessage, ListedMessage } from '#shared/contracts/guest-messages.ts';
import type { Db } from '../db/schema.ts';
import { parseRecordId } from '../people/record-id.ts';
import type { MessageRow } from './tables.ts';

const notFound = (): Failure =>
  new Failure('not_found', 'There is no such message. It may have been deleted.', { reason: 'message_not_found' });

const PROGRESS = sql<GuestMessage['progress']>`(
  select json_build_object(
    'sent', count(*) filter (where status = 'sent'),
    'waiting', count(*) filter (where status = 'pending'),
    'failed', count(*) filter (where status = 'failed'),
    'skipped', count(*) filter (where status = 'skipped' and not outbox.opted_out),
    'opted_out', count(*) filter (where status = 'skipped' and outbox.opted_out) + guest_messages.opted_out)
  from outbox where guest_message_id = guest_messages.id)`;

async function readWhere(db: Db, where: RawBuilder<boolean>): Promise<GuestMessage[]> {
  const rows = await db
    .selectFrom('guest_messages')
    .innerJoin('events', 'events.id', 'event_id')
    .select(['guest_messages.id', 'slug as event_slug', 'version', 'subject', 'text', 'audience', 'state', 'send_at'])
    .select([
      'indonesian_subject',
      'indonesian_text',
      'guest_messages.updated_at',
      'cancelled_at',
      PROGRESS.as('progress'),
    ])
    .where(where)
    .orderBy('guest_messages.created_at', 'desc')
    .execute();
  return rows.map(({ state, send_at, updated_at, cancelled_at, ...row }) => {
    const queued = row.progress.waiting > 0 ? 'sending' : 'sent';
    const isCalledOff = cancelled_at && state === 'scheduled';
    return {
      ...row,
      state: isCalledOff ? 'event_cancelled' : state === 'queued' ? queued : state,
      send_at: send_at?.toISOString() ?? null,
      updated_at: updated_at.toISOString(),
    };
  });
}

export async function listMessages(db: Db, eventId: number): Promise<ListedMessage[]> {
  return (await readWhere(db, sql`event_id = ${eventId}`)).map(
    ({ text: _text, indonesian_text: _indonesian, ...listed }) => listed,
  );
}

export async function readMessage(db: Db, id: string): Promise<GuestMessage> {
  const [message] = await readWhere(db, sql`guest_messages.id = ${parseRecordId(id, notFound)}`);
  if (!message) throw notFound();
  return message;
}

export async function findMessage(db: Db, id: string): Promise<MessageRow & { slug: string }> {
  const message = await db
    .selectFrom('guest_messages')
    .innerJoin('events', 'events.id', 'event_id')
    .selectAll('guest_messages')
    .select('slug')
    .where('guest_messages.id', '=', parseRecordId(id, notFound))
    .executeTakeFirst();
  if (!message) throw notFound();
  return message;
}
