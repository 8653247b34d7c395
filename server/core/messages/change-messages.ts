// What staff do with a message: draft, send, schedule, stop and delete it.
import { randomUUID } from 'node:crypto';
import { sql, type Updateable } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { MessageContent, MessageDraft, SendMessage } from '#shared/contracts/guest-messages.ts';
import { audit } from '../audit/audit.ts';
import type { Db, EventRow, Tables, Tx } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';
import { LEASE } from '../outbox/deliveries.ts';
import type { Actor } from '../staff/actor.ts';
import { countAudience, type Reach } from './audience.ts';
import { invalid, readFinishedBodies, readSendAt, refusePast, type Writer } from './compose.ts';
import { isCancelled, lockMessages, queueMessage } from './queue.ts';
import { findMessage } from './read-messages.ts';
import type { MessageRow } from './tables.ts';

const hasGone = ({ state }: MessageRow): boolean => state === 'queued' || state === 'stopped';
const isSame = (one: MessageContent, other: MessageContent): boolean =>
  (['subject', 'text', 'indonesian_subject', 'indonesian_text', 'audience'] as const).every(
    (part) => one[part] === other[part],
  );

const alreadySent = (): Failure =>
  new Failure('conflict', 'This message has already gone, and stays as it was sent.', { reason: 'message_sent' });
const changedMeanwhile = (): Failure =>
  new Failure('conflict', 'This message was changed elsewhere while you were writing.', { reason: 'version_conflict' });

function nobodyToMail({ opted_out, had_it }: Reach): Failure {
  const why =
    opted_out + had_it > 0
      ? `Of this audience, ${had_it} had the same message already and ${opted_out} opted out.`
      : 'Nobody is in this audience.';
  return invalid('audience', `${why} Nothing was sent.`);
}

async function storedAs(tx: Tx, event: EventRow, id: string): Promise<MessageRow | undefined> {
  const stored = await tx.selectFrom('guest_messages').selectAll().where('id', '=', id).executeTakeFirst();
  if (stored && stored.event_id !== event.id) throw invalid('id', 'That message belongs to another event.');
  return stored;
}

type Values = MessageContent & Omit<Updateable<Tables['guest_messages']>, 'id' | 'event_id'>;

function store(tx: Tx, event: EventRow, id: string, values: Values): Promise<MessageRow> {
  return tx
    .insertInto('guest_messages')
    .values({ ...values, id, event_id: event.id })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({ ...values, version: sql`guest_messages.version + 1`, updated_at: NOW }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function saveDraft(db: Db, event: EventRow, { id, version, ...content }: MessageDraft): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockMessages(tx, event.id);
    const stored = await storedAs(tx, event, id);
    if (stored && hasGone(stored)) throw alreadySent();
    if (stored?.state === 'draft' && isSame(stored, content)) return;
    if (stored && (stored.state !== 'draft' || stored.version !== version)) throw changedMeanwhile();
    await store(tx, event, id, content);
  });
}

/** A caller that names no message, such as a command that is run again, means the one with these words. */
function twinOf(
  tx: Tx,
  event: EventRow,
  content: MessageContent,
  state: MessageRow['state'],
): Promise<MessageRow | undefined> {
  return tx
    .selectFrom('guest_messages')
    .selectAll()
    .where((eb) => eb.and({ ...content, event_id: event.id, state }))
    .orderBy('send_at', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function sendMessage(
  writer: Writer,
  actor: Actor,
  event: EventRow,
  { id, version, send_at, ...content }: SendMessage,
): Promise<{ id: string; repeated: boolean }> {
  const { db, site } = writer;
  const sendAt = readSendAt(send_at, site.timeZone);
  const { body, indonesian_body } = await readFinishedBodies(writer, event, content);

  return db.transaction().execute(async (tx) => {
    await lockMessages(tx, event.id);
    const stored = id ? await storedAs(tx, event, id) : await twinOf(tx, event, content, 'scheduled');
    if (stored && isSame(stored, content)) {
      const isScheduledSo = stored.state === 'scheduled' && stored.send_at?.getTime() === sendAt?.getTime();
      if (hasGone(stored) || isScheduledSo) return { id: stored.id, repeated: true };
    }
    if (stored && hasGone(stored)) throw alreadySent();
    if (stored && version !== undefined && stored.version !== version) throw changedMeanwhile();
    const sent = stored || id ? undefined : await twinOf(tx, event, content, 'queued');
    if (sent && (await countAudience(tx, sent)).people === 0) return { id: sent.id, repeated: true };
    if (await isCancelled(tx, event.id))
      throw new Failure('cancelled', 'The event is cancelled, so nothing was sent.', { reason: 'event_cancelled' });
    refusePast(sendAt, site.timeZone);

    const values = { ...content, body_html: body.html, body_text: body.text, indonesian_body, send_at: sendAt };
    const message = await store(tx, event, stored?.id ?? id ?? randomUUID(), { ...values, state: 'scheduled' });
    const page = { kind: 'events', slug: event.slug } as const;
    const { audience } = content;
    if (sendAt) {
      await audit(tx, actor, { action: 'message.scheduled', page, details: { audience } });
    } else {
      const reach = await queueMessage(tx, message);
      if (reach.people === 0) throw nobodyToMail(reach);
      await audit(tx, actor, { action: 'message.sent', page, details: { audience, people: reach.people } });
    }
    return { id: message.id, repeated: false };
  });
}

function withMessage(
  db: Db,
  id: string,
  work: (tx: Tx, message: MessageRow, slug: string) => Promise<void>,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockMessages(tx, (await findMessage(tx, id)).event_id);
    const message = await findMessage(tx, id);
    await work(tx, message, message.slug);
  });
}

/** A scheduled one becomes a draft again. One that has nothing left to stop stays as it is. */
export function stopMessage(db: Db, actor: Actor, id: string): Promise<void> {
  return withMessage(db, id, async (tx, { state }, slug) => {
    const waiting = tx
      .selectFrom('outbox')
      .select('id')
      .where('guest_message_id', '=', id)
      .where('status', '=', 'pending');
    const isGoing = state === 'queued' && (await waiting.limit(1).executeTakeFirst()) !== undefined;
    if (!isGoing && state !== 'scheduled' && state !== 'event_cancelled') return;
    // One that may be in a worker's hands is left to the worker, which alone knows whether it went.
    const { numUpdatedRows } = await tx
      .updateTable('outbox')
      .set({ status: 'skipped', finished_at: NOW, last_error: null })
      .where('guest_message_id', '=', id)
      .where('status', '=', 'pending')
      .where(sql<boolean>`(attempts = 0 or due_at > ${fromNow(2 * LEASE)})`)
      .executeTakeFirstOrThrow();
    await tx
      .updateTable('guest_messages')
      .set(isGoing ? { state: 'stopped' } : { state: 'draft', send_at: null })
      .set({ version: sql`version + 1`, updated_at: NOW })
      .where('id', '=', id)
      .execute();
    const details = { not_sent: Number(numUpdatedRows) };
    await audit(tx, actor, {
      action: 'message.stopped',
      page: { kind: 'events', slug },
      details: isGoing ? details : {},
    });
  });
}

export function deleteMessage(db: Db, actor: Actor, id: string): Promise<void> {
  return withMessage(db, id, async (tx, message, slug) => {
    if (hasGone(message)) throw alreadySent();
    await tx.deleteFrom('guest_messages').where('id', '=', id).execute();
    await audit(tx, actor, { action: 'message.deleted', page: { kind: 'events', slug } });
  });
}
