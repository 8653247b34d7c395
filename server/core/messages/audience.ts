// Who gets a message. An address has at most one registration in any of these statuses, so each is one person.
import { sql, type RawBuilder } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { MessageContent, MessagePreview } from '#shared/contracts/guest-messages.ts';
import type { Audience } from '#shared/rules/audiences.ts';
import type { Db } from '../db/schema.ts';
import { statusIn } from '../registrations/statuses.ts';
import { IS_PLACEHOLDER } from '../samples/placeholders.ts';

export type Addressed = MessageContent & { event_id: number };
export type Reach = Pick<MessagePreview, 'people' | 'opted_out' | 'had_it'>;

export const statusOf = (audience: Audience): RegistrationStatus =>
  audience === 'attended' || audience === 'absent' ? 'confirmed' : audience;

function attendanceOf({ audience, event_id }: Addressed): RawBuilder<boolean> {
  if (audience === 'attended') return sql`attended_at is not null`;
  if (audience !== 'absent') return sql`true`;
  // Where nobody's attendance was recorded, everyone would be told that they were missed.
  return sql`attended_at is null
    and exists (select from registrations where event_id = ${event_id} and attended_at is not null)`;
}

/** Each registration of the audience, with the `fate` that `Reach` counts it under. */
export function audienceOf(message: Addressed): RawBuilder<unknown> {
  const { event_id, audience, subject, text, indonesian_subject, indonesian_text } = message;
  // Someone who had it in one language does not get it again in the other.
  const isEither = (earlierSubject: string, earlierText: string): RawBuilder<boolean> => sql`
    (${sql.ref(earlierSubject)}, btrim(${sql.ref(earlierText)}, E'\n')) in (
      (${subject}::text, btrim(${text}::text, E'\n')), (${indonesian_subject}::text, btrim(${indonesian_text}::text, E'\n'))
    )`;
  return sql`
    select id, position, case
        when lower(email) in (
          select lower(reader.email) from guest_messages earlier
            join outbox on guest_message_id = earlier.id and outbox.status <> 'skipped'
            join registrations reader on reader.id = registration_id
          where earlier.event_id = ${event_id} and case
            when reader.language = 'id' and earlier.indonesian_text <> ''
              then ${isEither('earlier.indonesian_subject', 'earlier.indonesian_text')}
            else ${isEither('earlier.subject', 'earlier.text')}
          end
        ) then 'had_it'
        when exists (select from opt_outs where address = lower(email)) then 'opted_out'
        else 'people'
      end as fate
    from registrations
    where event_id = ${event_id} and ${statusIn([statusOf(audience)])} and ${attendanceOf(message)}
      and not ${IS_PLACEHOLDER}`;
}

/** Of a relation named `audience`. */
export const COUNT_FATES = sql`
  select count(*) filter (where fate = 'people') as people, count(*) filter (where fate = 'opted_out') as opted_out,
    count(*) filter (where fate = 'had_it') as had_it
  from audience`;

export const NOBODY: Reach = { people: 0, opted_out: 0, had_it: 0 };

export async function countAudience(db: Db, message: Addressed): Promise<Reach> {
  const { rows } = await sql<Reach>`with audience as materialized (${audienceOf(message)}) ${COUNT_FATES}`.execute(db);
  return rows[0] ?? NOBODY;
}
