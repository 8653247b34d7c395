// What the worker needs to send a message, one guest at a time.
import { sql } from 'kysely';
import type { Core } from '../core.ts';
import type { Db, OutboxRow } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import type { WrittenLetter } from '../mail/write-letter.ts';
import { REQUEUE_AFTER } from '../outbox/deliveries.ts';
import { PRIORITY } from '../outbox/enqueue.ts';
import type { RegistrantSubject } from '../outbox/subjects.ts';
import { isVerified } from '../own-page/address.ts';
import { STATUSES } from '../registrations/statuses.ts';
import { joinLinkOf } from '../webinars/join-link.ts';
import { messageLetter } from './letter.ts';
import { optedOutAt, optOutUrl } from './opt-outs.ts';

/** Marks the next that are due, so that another worker takes others. Only a claim decides who sends one. */
export async function takeMessageDeliveries(db: Db, count: number): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    update outbox set queued_at = now()
    where id = any(array(
      select id from outbox
      where status = 'pending' and channel = 'mail' and priority >= ${sql.lit(PRIORITY.message)} and due_at <= now()
        and (queued_at is null or queued_at < ${fromNow(-REQUEUE_AFTER)})
      order by priority, due_at limit ${count} for no key update skip locked
    ))
    returning id
  `.execute(db);
  return rows.map(({ id }) => id);
}

export type MessageMail = { to: { name: string; address: string }; letter: WrittenLetter };

/** Or why it is no longer to be sent. */
export async function messageMail(
  core: Core,
  { guest_message_id }: OutboxRow,
  { registration: reader, event }: RegistrantSubject,
): Promise<MessageMail | 'opted_out' | 'overtaken'> {
  const { db, site } = core;
  const message = await db
    .selectFrom('guest_messages')
    .select(['state', 'subject', 'body_html as html', 'body_text as text', 'indonesian_subject', 'indonesian_body'])
    .where('id', '=', guest_message_id)
    .executeTakeFirst();
  if (message?.state !== 'queued' || event.cancelled_at || !STATUSES[reader.status].claimsAddress) return 'overtaken';
  if (await optedOutAt(db, reader.email)) return 'opted_out';
  const indonesian = reader.language === 'id' && message.indonesian_body;
  const { subject, html, text } = indonesian ? { ...indonesian, subject: message.indonesian_subject } : message;
  const name = isVerified(reader) ? reader.fullname : '';
  return {
    to: { name, address: reader.email },
    letter: messageLetter(
      subject,
      { html, text },
      {
        event,
        registration: reader,
        site,
        name,
        joinLink: joinLinkOf(core, reader),
        optOutUrl: optOutUrl(core, reader.id, reader.language),
      },
    ),
  };
}

export async function noteOptedOut(db: Db, { id }: OutboxRow): Promise<void> {
  await db.updateTable('outbox').set({ opted_out: true }).where('id', '=', id).execute();
}

/** For a mailbox that is full or in doubt. Any large audience has some, so they are no sign of stuck mail. */
export async function putOff(db: Db, { id }: OutboxRow): Promise<void> {
  await db.updateTable('outbox').set({ priority: PRIORITY.messagePutOff }).where('id', '=', id).execute();
}
