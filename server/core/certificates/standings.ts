// Where each confirmed guest of an event stands: whether they came, and what has become of their certificate.
import { sql, type RawBuilder } from 'kysely';
import type { Attendance, AttendanceSearch, Attendee, CertificateState } from '#shared/contracts/attendance.ts';
import { LANGUAGES } from '#shared/language.ts';
import { GUESTS_PER_PAGE } from '#shared/rules/guest-limits.ts';
import type { Db, EventRow } from '../db/schema.ts';
import { idsOf } from '../registrations/move.ts';
import { IS_PLACEHOLDER } from '../samples/placeholders.ts';
import { unprintableIn } from './fonts.ts';
import { printableTitle } from './terms.ts';

type Standing = Omit<Attendee, 'attended_at'> & { attended_at: Date | null };

/** A query for rows of `Standing`. A mail that was skipped while attendance was undone is due again. */
export async function standingsAt(db: Db, event: EventRow): Promise<RawBuilder<Standing>> {
  const { rows } = await sql<{ id: string; fullname: string }>`
    select id, fullname from registrations
    where event_id = ${event.id} and attended_at is not null and octet_length(fullname) <> length(fullname)
  `.execute(db);
  const toRespell = idsOf(rows.filter(({ fullname }) => unprintableIn(fullname).length > 0));
  return sql`
    select registrations.id, fullname as full_name, email, attended_at, name as certificate_name,
      case
        when attended_at is null then null
        when withdrawn_at is not null then 'withdrawn'
        when certificates.id is not null then
          case (select status from outbox where registration_id = registrations.id and kind = 'certificate' order by id desc limit 1)
            when 'pending' then 'sending' when 'failed' then 'failed' when 'skipped' then 'due' else 'sent'
          end
        when ${event.certificate_hours === null} then null
        when registrations.id = any(${toRespell}::uuid[]) then 'respell'
        else 'due'
      end as certificate
    from registrations left join certificates on registration_id = registrations.id
    where event_id = ${event.id} and status = 'confirmed' and not ${IS_PLACEHOLDER}
  `;
}

function filterOf({ search, show }: AttendanceSearch): RawBuilder<boolean> {
  const named = sql`strpos(lower(full_name || ' ' || email), lower(${search})) > 0`;
  if (show === 'attended' || show === 'absent') return sql`${named} and (attended_at is null) = ${show === 'absent'}`;
  return show ? sql`${named} and certificate = ${show}` : sql`${named}`;
}

export async function listAttendance(db: Db, event: EventRow, search: AttendanceSearch): Promise<Attendance> {
  const standings = await standingsAt(db, event);
  const groups = await sql<{ came: boolean; certificate: CertificateState | null; count: number; matching: number }>`
    select attended_at is not null as came, certificate, count(*), count(*) filter (where ${filterOf(search)}) as matching
    from (${standings}) as standings group by 1, 2
  `.execute(db);
  const { rows } = await sql<Standing>`
    select * from (${standings}) as standings where ${filterOf(search)}
    order by lower(full_name), id limit ${GUESTS_PER_PAGE} offset ${(search.page - 1) * GUESTS_PER_PAGE}
  `.execute(db);

  const titles = await Promise.all(LANGUAGES.map((language) => printableTitle(db, event, language)));
  const counts = { attended: 0, absent: 0, due: 0, respell: 0, sending: 0, sent: 0, failed: 0, withdrawn: 0 };
  for (const { came, certificate, count } of groups.rows) {
    counts[came ? 'attended' : 'absent'] += count;
    if (certificate) counts[certificate] += count;
  }
  return {
    status: true,
    has_begun: event.event_date <= new Date(),
    hours: event.certificate_hours,
    needs_title: titles.includes(undefined),
    counts,
    total: groups.rows.reduce((sum, { matching }) => sum + matching, 0),
    data: rows.map((row) => ({ ...row, attended_at: row.attended_at?.toISOString() ?? null })),
  };
}
