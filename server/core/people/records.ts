// Registrations and leads, read as what a person did.
import { sql, type RawBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { Person } from '#shared/contracts/people.ts';
import type { Unaccepted } from '#shared/contracts/records.ts';
import type { Db, LeadRow, RegistrationRow } from '../db/schema.ts';
import { HAS_ENDED, IS_LIVE } from '../registrations/statuses.ts';
import { companyDomainOf } from './free-mail.ts';
import { parseRecordId } from './record-id.ts';
import { UNACCEPTED } from './unaccepted.ts';

/** The samples' placeholder seats are nobody. */
export const IS_SOMEBODY = sql<boolean>`email not like '%@sample.invalid'`;
/** Always true of a registration, but it lets the partial indexes by address serve. */
export const HAS_ANY_STATUS = sql<boolean>`(${IS_LIVE} or ${HAS_ENDED})`;

type Sent = Pick<LeadRow, 'id' | 'email' | 'full_name' | 'company' | 'job_title' | 'created_at'> & {
  phone: string | null;
};
type SentRegistration = Sent &
  Pick<RegistrationRow, 'status' | 'ended_by' | 'attended_at'> & {
    unaccepted: Unaccepted;
    event_slug: string;
    event_title: string;
    event_date: Date;
  };
export type PersonRecord = SentRegistration | (Sent & Pick<LeadRow, 'kind' | 'product' | 'state'>);

export const personNotFound = (): Failure =>
  new Failure('not_found', 'Nobody is at this address. They may have been erased.');

export async function findAddress(db: Db, recordId: string): Promise<string> {
  const id = parseRecordId(recordId, personNotFound);
  const { rows } = await sql<{ email: string }>`
    select email from registrations where id = ${id} and ${IS_SOMEBODY}
    union all select email from leads where id = ${id} and ${IS_SOMEBODY}
  `.execute(db);
  if (!rows[0]) throw personNotFound();
  return rows[0].email;
}

export const newestFirst = (a: { created_at: Date }, b: { created_at: Date }): number =>
  b.created_at.getTime() - a.created_at.getTime();

/** Newest first, and at most `limit` of each kind. */
export async function readRecords(
  db: Db,
  which: { registrations: RawBuilder<boolean>; leads: RawBuilder<boolean> },
  limit: number | null = null,
): Promise<PersonRecord[]> {
  const registrations = sql<PersonRecord>`
    select sent.*, slug as event_slug, title as event_title, event_date from (
      select id, email, fullname as full_name, company, job_title, phone, created_at, status, ended_by, attended_at, event_id,
        ${UNACCEPTED} as unaccepted
      from registrations where ${which.registrations} order by created_at desc limit ${limit}
    ) sent join events on events.id = event_id
  `.execute(db);
  const leads = sql<PersonRecord>`
    select id, email, full_name, company, job_title, phone, created_at, kind, product, state
    from leads where ${which.leads} order by created_at desc limit ${limit}
  `.execute(db);
  return (await Promise.all([registrations, leads])).flatMap(({ rows }) => rows).toSorted(newestFirst);
}

export function recordsOf(db: Db, addresses: string[]): Promise<PersonRecord[]> {
  const isTheirs = sql<boolean>`lower(email) = any(array(select lower(unnest(${addresses}::text[]))))`;
  return readRecords(db, { registrations: sql`${isTheirs} and ${HAS_ANY_STATUS}`, leads: isTheirs });
}

/** One person's, newest first. */
export type OwnRecords = [PersonRecord, ...PersonRecord[]];

export function byPerson(records: PersonRecord[]): OwnRecords[] {
  const people = new Map<string, OwnRecords>();
  for (const record of records) {
    const address = record.email.toLowerCase();
    const own = people.get(address);
    if (own) own.push(record);
    else people.set(address, [record]);
  }
  return [...people.values()];
}

export const isUnaccepted = (record: PersonRecord): boolean => 'status' in record && record.unaccepted !== null;

/** They go by what they typed last. An invitation holds only what someone else knew of them. */
export function toPerson(records: OwnRecords): Person {
  const [{ id, email }] = records;
  const { full_name, company, job_title, created_at } = records.find((record) => !isUnaccepted(record)) ?? records[0];
  const person: Person = {
    id,
    email,
    full_name,
    company,
    job_title,
    domain: companyDomainOf(email),
    last_seen_at: created_at.toISOString(),
    registrations: [],
    leads: [],
  };
  for (const record of records) {
    const sent = { id: record.id, created_at: record.created_at.toISOString() };
    if ('kind' in record) {
      person.leads.push({ ...sent, kind: record.kind, product: record.product, state: record.state });
    } else {
      const { event_slug, event_title, event_date, status, ended_by, unaccepted } = record;
      person.registrations.push({
        ...sent,
        event_slug,
        event_title,
        event_date: event_date.toISOString(),
        status,
        ended_by,
        unaccepted,
        attended_at: record.attended_at?.toISOString() ?? null,
      });
    }
  }
  return person;
}
