import { sql } from 'kysely';
import type { AuditPage, AuditSearch } from '#shared/contracts/admin.ts';
import type { Core } from '../core.ts';
import { endOfDay, startOfDay } from '../days.ts';
import type { Db } from '../db/schema.ts';

const PER_PAGE = 50;

type Entry = AuditPage['data'][number];

/** Steps through the index from name to name, where `distinct` would read every row. */
async function everyoneInLog(db: Db): Promise<string[]> {
  const { rows } = await sql<{ email: string }>`
    with recursive found as (
      select min(staff_email) as email from audit_log
      union all
      select (select min(staff_email) from audit_log where staff_email > email) from found where email is not null
    )
    select email from found where email is not null
  `.execute(db);
  return rows.map(({ email }) => email);
}

/** Newest first. Names are looked up now, and only for this page: the log itself holds none. */
export async function searchAudit(
  { db, site }: Core,
  { who, action, from, to, page }: AuditSearch,
): Promise<AuditPage> {
  const conditions = [
    sql`true`,
    who === null ? sql`staff_email is null` : who && sql`staff_email = ${who}`,
    action && sql`action = ${action}`,
    from && sql`created_at >= to_timestamp(${startOfDay(from, site.timeZone).getTime() / 1000})`,
    to && sql`created_at < to_timestamp(${endOfDay(to, site.timeZone).getTime() / 1000})`,
  ];
  const matching = sql`from audit_log where ${sql.join(conditions.filter(Boolean), sql` and `)}`;
  const counted = await sql<{ count: number }>`select count(*) ${matching}`.execute(db);
  const { rows } = await sql<Omit<Entry, 'created_at'> & { created_at: Date }>`
    select id, created_at, staff_email as who, action, details,
      case when page_slug is not null then json_build_object('kind', page_kind, 'slug', page_slug, 'title',
        case page_kind when 'events' then (select title from events where slug = page_slug)
        else (select title from articles where slug = page_slug) end) end as page,
      (select json_build_object('id', guest.id, 'name', fullname, 'event', events.slug)
        from registrations guest join events on events.id = guest.event_id where guest.id = entry.registration_id) as guest,
      (select json_build_object('id', leads.id, 'name', full_name) from leads where leads.id = entry.lead_id) as lead
    from audit_log entry
    where id = any(array(select id ${matching} order by id desc limit ${PER_PAGE} offset ${(page - 1) * PER_PAGE}))
    order by id desc
  `.execute(db);
  return {
    total: counted.rows[0]?.count ?? 0,
    per_page: PER_PAGE,
    everyone: await everyoneInLog(db),
    data: rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() })),
  };
}
