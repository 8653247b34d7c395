import { sql } from 'kysely';
import { PEOPLE_PER_PAGE, type Detail, type FoundPeople, type PersonPage } from '#shared/contracts/people.ts';
import type { Db } from '../db/schema.ts';
import { summariseCompany } from './companies.ts';
import { matches, stoppingEarly } from './matching.ts';
import { byPerson, findAddress, IS_SOMEBODY, newestFirst, personNotFound, recordsOf, toPerson } from './records.ts';

// Putting every match in order by person would cost more than the search itself.
const NEWEST_MATCHES = 8 * PEOPLE_PER_PAGE;

type Match = { email: string; created_at: Date };

export async function searchPeople(db: Db, search: string): Promise<FoundPeople> {
  const newest = sql`and ${IS_SOMEBODY} order by position desc limit ${NEWEST_MATCHES}`;
  // Event by event, since that is how registrations are indexed.
  const registrations = sql<Match>`
    select matching.* from events, lateral (
      select email, created_at from registrations where event_id = events.id and ${matches(search, 'fullname')} ${newest}
    ) matching order by matching.created_at desc limit ${NEWEST_MATCHES}`;
  const leads = sql<Match>`select email, created_at from leads where ${matches(search, 'full_name')} ${newest}`;
  const found = await Promise.all([registrations, leads].map((query) => stoppingEarly(db, (tx) => query.execute(tx))));
  const inOrder = found.flatMap(({ rows }) => rows).toSorted(newestFirst);
  const addresses = [...new Set(inOrder.map(({ email }) => email))];
  return {
    data: byPerson(await recordsOf(db, addresses.slice(0, PEOPLE_PER_PAGE))).map(toPerson),
    more: addresses.length > PEOPLE_PER_PAGE || found.some(({ rows }) => rows.length === NEWEST_MATCHES),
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
