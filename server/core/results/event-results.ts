import { sql } from 'kysely';
import type { Results, Tally } from '#shared/contracts/results.ts';
import type { Core } from '../core.ts';
import type { Db } from '../db/schema.ts';
import { eventIdOf } from '../events/queries.ts';
import { IS_SOMEBODY } from '../people/records.ts';
import { HAS_REGISTERED, REGISTERED_AT } from '../people/unaccepted.ts';
import { CLAIMS_ADDRESS } from '../registrations/statuses.ts';
import { countAnswers } from './answers.ts';
import { periodsBetween } from './periods.ts';

// A visitor can make up a source, so there may be as many as there are guests.
const MOST_SOURCES = 12;

type Group = Tally & { period: number | null; source: string | null; groups: number };

function sum(tallies: Tally[]): Tally {
  const of = (count: keyof Tally): number => tallies.reduce((total, tally) => total + tally[count], 0);
  return { registered: of('registered'), confirmed: of('confirmed'), asked_for_demo: of('asked_for_demo') };
}

/** A row for each period, counted from 1, and then one for each of the largest sources. */
function countPeople(db: Db, eventId: number, starts: Date[]): Promise<Group[]> {
  const edges = starts.map((start) => start.toISOString());
  return db.transaction().execute(async (tx) => {
    // Room to sort a large event in memory. Compiling the statement would take longer than running it, and with stale
    // statistics, as just after a rush, a nested loop would read every lead for each guest.
    await sql`set local work_mem = '64MB'; set local jit = off; set local enable_nestloop = off`.execute(tx);
    const { rows } = await sql<Group>`
      with people as (
        select distinct on (email collate "C") email, ${REGISTERED_AT} as created_at,
          coalesce(attribution ->> 'utm_source', attribution ->> 'referrer_host') as source,
          case when ${CLAIMS_ADDRESS} then status = 'confirmed' else exists (
            select from registrations
            where lower(email) = lower(earliest.email) and event_id = earliest.event_id and status = 'confirmed'
          ) end as is_confirmed
        from registrations earliest where event_id = ${eventId} and ${IS_SOMEBODY} and ${HAS_REGISTERED}
        order by email collate "C", position
      ), demos as (
        select email, max(created_at) as asked_at from leads
        where kind = 'demo' and created_at >= ${edges[0]}::timestamptz group by email
      ), cells as (
        select greatest(1, width_bucket(created_at, ${edges}::timestamptz[])) as period, source, count(*) as registered,
          count(*) filter (where is_confirmed) as confirmed, count(*) filter (where asked_at > created_at) as asked
        from people left join demos using (email) group by 1, 2
      )
      select period, lower(source) as source, sum(registered)::integer as registered,
        sum(confirmed)::integer as confirmed, sum(asked)::integer as asked_for_demo,
        count(*) over (partition by period is null) as groups
      from cells group by grouping sets (period, lower(source))
      order by period nulls last, 3 desc, 2 limit ${starts.length + MOST_SOURCES}
    `.execute(tx);
    return rows;
  });
}

/** Where attendance was never taken, nobody is called a no-show. */
async function countAttendance(db: Db, eventId: number): Promise<Results['attendance']> {
  const { rows } = await sql<{ attended: number; confirmed: number }>`
    select count(attended_at) as attended, count(*) as confirmed from registrations
    where event_id = ${eventId} and status = 'confirmed' and ${IS_SOMEBODY}
      and exists (select from registrations where event_id = ${eventId} and attended_at is not null)
  `.execute(db);
  const { attended = 0, confirmed = 0 } = rows[0] ?? {};
  return attended > 0 ? { attended, no_shows: confirmed - attended, rate: attended / confirmed } : null;
}

export async function eventResults({ db, site }: Core, slug: string): Promise<Results> {
  const eventId = await eventIdOf(db, slug);
  const { rows } = await sql<{ first: Date | null; last: Date }>`
    select min(${REGISTERED_AT}) as first,
      greatest(
        max(${REGISTERED_AT}), (select least(now(), registration_deadline) from events where id = ${eventId})
      ) as last
    from registrations where event_id = ${eventId} and ${IS_SOMEBODY}
  `.execute(db);
  const [span] = rows;
  const more = { attendance: await countAttendance(db, eventId), ...(await countAnswers(db, eventId)) };
  if (!span?.first) return { total: sum([]), unit: 'day', periods: [], sources: [], other_sources: null, ...more };

  const { unit, starts } = periodsBetween(span.first, span.last, site.timeZone);
  const groups = await countPeople(db, eventId, starts);
  const periods = starts.map((start, index) => ({
    starts_at: start.toISOString(),
    ...sum(groups.filter(({ period }) => period === index + 1)),
  }));
  const largest = groups.filter(({ period }) => period === null).slice(0, MOST_SOURCES);
  const [total, listed] = [sum(periods), sum(largest)];
  const others = {
    count: (largest[0]?.groups ?? 0) - largest.length,
    registered: total.registered - listed.registered,
    confirmed: total.confirmed - listed.confirmed,
    asked_for_demo: total.asked_for_demo - listed.asked_for_demo,
  };
  return {
    total,
    unit,
    periods,
    sources: largest.map((group) => ({ source: group.source, ...sum([group]) })),
    other_sources: others.count > 0 ? others : null,
    ...more,
  };
}
