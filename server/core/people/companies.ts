import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import {
  MOST_COMPANY_RECORDS,
  PEOPLE_PER_PAGE,
  type CompanyPage,
  type CompanySummary,
} from '#shared/contracts/people.ts';
import { cleanEmail } from '#shared/rules/typed-text.ts';
import type { Db } from '../db/schema.ts';
import { isFreeMail } from './free-mail.ts';
import { likeLiteral } from './matching.ts';
import {
  byPerson,
  IS_SOMEBODY,
  isUnaccepted,
  readRecords,
  toPerson,
  type OwnRecords,
  type PersonRecord,
} from './records.ts';

const isConfirmed = (record: PersonRecord): boolean => 'status' in record && record.status === 'confirmed';
const hasAttended = (record: PersonRecord): boolean => 'status' in record && record.attended_at !== null;
const isDemo = (record: PersonRecord): boolean => 'kind' in record && record.kind === 'demo';
const isPartner = (record: PersonRecord): boolean => 'kind' in record && record.kind === 'partner';

/** The newest of those that are given equally often. */
function commonestName(people: OwnRecords[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { company } of people.map(toPerson)) if (company) counts.set(company, (counts.get(company) ?? 0) + 1);
  return [...counts].toSorted(([, a], [, b]) => b - a)[0]?.[0];
}

async function readDomain(db: Db, domain: string): Promise<{ summary: CompanySummary; people: OwnRecords[] }> {
  const isThere = sql<boolean>`email like ${`%@${likeLiteral(domain)}`} and ${IS_SOMEBODY}`;
  const records = await readRecords(db, { registrations: isThere, leads: isThere }, MOST_COMPANY_RECORDS);
  const leads = records.filter((record) => 'kind' in record).length;
  const people = byPerson(records);
  const who = (did: (record: PersonRecord) => boolean): number => people.filter((own) => own.some(did)).length;
  const summary = {
    domain,
    name: commonestName(people) ?? domain,
    people: people.length,
    confirmed: who(isConfirmed),
    attended: who(hasAttended),
    asked_for_demo: who(isDemo),
    applied_as_partner: who(isPartner),
    partial: Math.max(leads, records.length - leads) >= MOST_COMPANY_RECORDS,
  };
  return { summary, people };
}

export async function summariseCompany(db: Db, domain: string): Promise<CompanySummary> {
  return (await readDomain(db, domain)).summary;
}

/** Someone who registered twice for an event counts once. */
function eventsOf(people: OwnRecords[]): CompanyPage['events'] {
  const events = new Map<string, CompanyPage['events'][number]>();
  for (const own of people) {
    const counted = new Set<string>();
    for (const record of own) {
      if ('kind' in record || isUnaccepted(record)) continue;
      const { event_slug: slug, event_title: title, event_date: date } = record;
      const event = events.get(slug) ?? {
        slug,
        title,
        event_date: date.toISOString(),
        registered: 0,
        confirmed: 0,
        attended: 0,
      };
      if (!counted.has(slug)) event.registered += 1;
      if (isConfirmed(record)) event.confirmed += 1;
      if (hasAttended(record)) event.attended += 1;
      counted.add(slug);
      events.set(slug, event);
    }
  }
  return [...events.values()].toSorted((a, b) => b.event_date.localeCompare(a.event_date));
}

export async function readCompany(db: Db, typed: string, page: number): Promise<CompanyPage> {
  const domain = cleanEmail(typed);
  if (isFreeMail(domain)) {
    throw new Failure('not_found', `Anyone can have a mailbox at ${domain}, so it is not shown as a company.`);
  }
  const { summary, people } = await readDomain(db, domain);
  if (people.length === 0) throw new Failure('not_found', 'Nobody with an address there has registered or written.');
  const hasAsked = (own: OwnRecords): number => Number(own.some((record) => 'kind' in record));
  return {
    data: summary,
    events: eventsOf(people),
    people: people
      .toSorted((a, b) => hasAsked(b) - hasAsked(a))
      .slice((page - 1) * PEOPLE_PER_PAGE, page * PEOPLE_PER_PAGE)
      .map(toPerson),
    per_page: PEOPLE_PER_PAGE,
  };
}
