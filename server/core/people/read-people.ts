import { sql, type RawBuilder } from 'kysely';
import { PEOPLE_PER_PAGE, type Detail, type FoundPeople, type PersonPage } from '#shared/contracts/people.ts';
import type { Db } from '../db/schema.ts';
import { summariseCompany } from './companies.ts';
import { matches } from './matching.ts';
import { byPerson, findAddress, IS_SOMEBODY, personNotFound, recordsOf, toPerson } from './records.ts';

// Putting every match in order by person would cost more than the search itself.
const NEWEST_MATCHES = 20 * PEOPLE_PER_PAGE;

export async function searchPeople(db: Db, search: string): Promise<FoundPeople> {
  const newest = (table: string, name: 'fullname' | 'full_name'): RawBuilder<unknown> => sql`(
    select email, created_at from ${sql.table(table)} where ${matches(search, name)} and ${IS_SOMEBODY}
    order by created_at desc limit ${NEWEST_MATCHES})`;
  const { rows } = await sql<{ email: string; found: number }>`
    select lower(email) as email, (sum(count(*)) over ())::integer as found
    from (${newest('registrations', 'fullname')} union all ${newest('leads', 'full_name')}) matching
    group by 1 order by max(created_at) desc, 1 limit ${PEOPLE_PER_PAGE + 1}
  `.execute(db);
  const addresses = rows.slice(0, PEOPLE_PER_PAGE).map(({ email }) => email);
  return {
    data: byPerson(await recordsOf(db, addresses)).map(toPerson),
    more: rows.length > PEOPLE_PER_PAGE || (rows[0]?.found ?? 0) >= NEWEST_MATCHES,
  };
}

export async function readPerson(db: Db, recordId: string): Promise<PersonPage> {
  const [records] = byPerson(await recordsOf(db, [await findAddress(db, recordId)]));
  if (!records) throw personNotFound();
  const person = toPerson(records);
  const given = (detail: Detail): string[] => [...new Set(records.flatMap((record) => record[detail] || []))];
  return {
    data: person,
    details: {
      full_name: given('full_name'),
      company: given('company'),
      job_title: given('job_title'),
      phone: given('phone'),
    },
    company: person.domain === null ? null : await summariseCompany(db, person.domain),
  };
}
