// Whether people open the link that they are mailed. Nothing else shows mail that is accepted and then lands in spam.
import { sql } from 'kysely';
import type { Db } from '../db/schema.ts';
import { TAKES_GUESTS } from '../registrations/seats.ts';
import { CLAIMS_ADDRESS } from '../registrations/statuses.ts';

/** Only an event's newest people, so that those who confirmed before the trouble began cannot hide it. */
export const SAMPLE_SIZE = 50;
/** Over all events, so that a scrape costs the same after any launch. */
const LINKS_READ = 2000;

export type LinkSample = { event_id: number; opened: number; unopened: number };

// Cancelling takes a link from the same mail.
const HAS_OPENED = sql`(verified_at is not null or ended_by in ('cancel', 'refuse')) is true`;

// The first release kept no `verified_at`, so of its people only those who did not open their link would count.
const OPENING_IS_RECORDED_SINCE = sql`(select applied_at from migrations where name = '002-unverified')`;

// A link that finds no seat and no line leaves no mark. Nine tenths, since one cancellation does not bring those people back.
const LINKS_MAY_FIND_IT_FULL = sql`(not waitlist and not approval and seats_taken >= 0.9 * max_participants) is true`;

// A lapsed hold stays in. Whoever staff confirmed or released, or whose address has another registration, tells nothing.
const HAS_NOT_OPENED = sql`case registrations.status
  when 'pending' then true
  when 'expired' then ended_by = 'lapse'
  when 'unverified' then not ${LINKS_MAY_FIND_IT_FULL} and not exists (
    select from registrations other
    where lower(email) = lower(registrations.email) and event_id = registrations.event_id and ${CLAIMS_ADDRESS})
  end`;

/** The ten minutes that people get run from the mail server's acceptance, so a backlog is not taken for spam. */
export async function readLinkSamples(db: Db): Promise<LinkSample[]> {
  const { rows } = await sql<LinkSample>`
    with links as (
      select registration_id, finished_at from outbox
      where status = 'sent' and kind in ('confirm', 'verify')
        and finished_at between now() - interval '7 days' and now() - interval '10 minutes'
        and finished_at > ${OPENING_IS_RECORDED_SINCE}
      order by finished_at desc limit ${LINKS_READ}
    ), people as (
      select event_id, bool_or(opened) as opened,
        row_number() over (partition by event_id order by max(finished_at) desc) as place
      from links, lateral (
        select event_id, lower(email) as address, ${HAS_OPENED} as opened
        from registrations join events on events.id = event_id
        where registrations.id = registration_id and ${TAKES_GUESTS} and (${HAS_OPENED} or ${HAS_NOT_OPENED})
        limit 1
      ) person
      group by event_id, address
    )
    select event_id, count(*) filter (where opened) as opened, count(*) filter (where not opened) as unopened
    from people where place <= ${SAMPLE_SIZE} group by event_id
  `.execute(db);
  return rows;
}
