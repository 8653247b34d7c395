// What messages and opt-outs hold about a person, and for how long.
import { sql } from 'kysely';
import type { Db, Tx } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { HAS_ANY_STATUS } from '../people/records.ts';
import { withoutAddress } from '../personal-data/mentions.ts';
import type { MessageRow } from './tables.ts';

/** Of an outbox row that delivers a message: its subject in the guest's language. */
export const SUBJECT_AS_SENT = sql<string | null>`(
  select case when reader.language = 'id' and indonesian_body is not null then indonesian_subject else subject end
  from guest_messages, registrations reader
  where guest_messages.id = outbox.guest_message_id and reader.id = outbox.registration_id
)`;

/** The messages to guests whose words hold the address. */
async function rowsMentioning(db: Db, email: string): Promise<MessageRow[]> {
  const rows = await db
    .selectFrom('guest_messages')
    .selectAll()
    .where(
      sql<boolean>`strpos(lower(concat_ws(' ', subject, text, body_text, indonesian_subject, indonesian_text, indonesian_body ->> 'text')), lower(${email})) > 0`,
    )
    .execute();
  return rows.filter((row) =>
    [
      row.subject,
      row.text,
      row.body_text,
      row.indonesian_subject,
      row.indonesian_text,
      row.indonesian_body?.text ?? '',
    ].some((words) => withoutAddress(words, email) !== words),
  );
}

/** For a hand-over: their texts, in both languages. */
export async function guestMessagesMentioning(
  db: Db,
  email: string,
): Promise<Pick<MessageRow, 'text' | 'created_at'>[]> {
  return (await rowsMentioning(db, email)).map(({ text, indonesian_text, created_at }) => ({
    text: [text, indonesian_text].filter(Boolean).join('\n\n'),
    created_at,
  }));
}

/** Takes the address out of them, and returns their ids. */
export async function eraseFromGuestMessages(tx: Tx, email: string): Promise<string[]> {
  await sql`delete from errands where strpos(lower(letter::text), lower(${email})) > 0`.execute(tx);
  const messages = await rowsMentioning(tx, email);
  const without = (words: string): string => withoutAddress(words, email);
  for (const { id, version, subject, text, body_html, body_text, ...rest } of messages) {
    const indonesian = {
      indonesian_subject: without(rest.indonesian_subject),
      indonesian_text: without(rest.indonesian_text),
      indonesian_body: rest.indonesian_body && {
        html: without(rest.indonesian_body.html),
        text: without(rest.indonesian_body.text),
      },
    };
    const body = { body_html: without(body_html), body_text: without(body_text) };
    await tx
      .updateTable('guest_messages')
      .set({ subject: without(subject), text: without(text), ...body, ...indonesian, version: version + 1 })
      .where('id', '=', id)
      .execute();
  }
  return messages.map(({ id }) => id);
}

/** A message goes once its guests have. An opt-out stays for as long as any registration of its address. */
export async function forgetOldMessages(db: Db, retention: number): Promise<void> {
  const longAgo = fromNow(-retention);
  await sql`
    delete from guest_messages
    where state <> 'scheduled' and updated_at < ${longAgo}
      and event_id in (select id from events where coalesce(end_date, event_date) < ${longAgo})
      and not exists (select from outbox where guest_message_id = guest_messages.id)
  `.execute(db);
  await sql`
    delete from opt_outs
    where created_at < ${longAgo}
      and not exists (select from registrations where lower(email) = address and ${HAS_ANY_STATUS})
  `.execute(db);
}
