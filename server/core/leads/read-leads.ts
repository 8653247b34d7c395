import { sql, type RawBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import {
  LEADS_PER_PAGE,
  type FollowedLead,
  type FoundLeads,
  type LeadOwner,
  type LeadSearch,
  type ListedLead,
} from '#shared/contracts/leads.ts';
import type { Db } from '../db/schema.ts';
import { toLeadRecord } from '../exports/records.ts';
import { matches, stoppingEarly } from '../people/matching.ts';
import type { Actor } from '../staff/actor.ts';

export const leadNotFound = (): Failure => new Failure('not_found', 'There is no such lead. It may have been erased.');

/** Of a lead. */
export const OWNER = sql<LeadOwner | null>`(
  select json_build_object('id', staff.id, 'email', staff.email) from staff where staff.id = leads.owner_id)`;

/** Newest first. */
export async function listLeads(db: Db, which: RawBuilder<boolean>, limit: number, offset = 0): Promise<ListedLead[]> {
  const page = db
    .selectFrom('leads')
    .select('position')
    .where(which)
    .orderBy('position', 'desc')
    .limit(limit)
    .offset(offset);
  const rows = await db
    .selectFrom('leads')
    .select(['id', 'kind', 'full_name', 'email', 'company', 'product', 'created_at', 'state', OWNER.as('owner')])
    .where(sql<boolean>`position = any(array(${page}))`)
    .orderBy('position', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() }));
}

function isOwnedBy(owner: LeadSearch['owner'], { staff }: Actor): RawBuilder<boolean> {
  if (owner === undefined) return sql`true`;
  if (owner === 'nobody') return sql`(owner_id is null or owner_id not in (select id from staff))`;
  if (owner !== 'me') return sql`owner_id = ${owner}`;
  if (!staff) throw new Failure('invalid', 'The operator’s token owns no leads. Give the id of a member of staff.');
  return sql`owner_id = ${staff.id}`;
}

export async function searchLeads(db: Db, actor: Actor, query: LeadSearch): Promise<FoundLeads> {
  const { search, state, kind, owner, page } = query;
  const inAnyState = sql<boolean>`
    ${kind ? sql`kind = ${kind}` : sql`true`} and ${isOwnedBy(owner, actor)} and ${matches(search, 'full_name')}`;
  const counts = await db
    .selectFrom('leads')
    .select(['state', sql<number>`count(*)`.as('count')])
    .select([sql<number>`min(position)`.as('first'), sql<number>`max(position)`.as('last')])
    .where(inAnyState)
    .groupBy('state')
    .execute();
  const states = { new: 0, contacted: 0, qualified: 0, closed: 0 };
  for (const row of counts) states[row.state] = row.count;
  const shown = counts.filter((row) => !state || row.state === state);
  const total = shown.reduce((sum, { count }) => sum + count, 0);
  const offset = (page - 1) * LEADS_PER_PAGE;
  // Between the first match and the last, so that a search for one person does not read every row a second time.
  const wanted = sql<boolean>`
    position between ${Math.min(...shown.map(({ first }) => first))} and ${Math.max(...shown.map(({ last }) => last))}
    and ${state ? sql`state = ${state}` : sql`true`} and ${inAnyState}`;
  const data = offset < total ? await stoppingEarly(db, (tx) => listLeads(tx, wanted, LEADS_PER_PAGE, offset)) : [];
  return { data, total, per_page: LEADS_PER_PAGE, states };
}

export async function readLead(db: Db, id: string): Promise<FollowedLead> {
  const lead = await db
    .selectFrom('leads')
    .selectAll()
    .select(OWNER.as('owner'))
    .where('id', '=', id)
    .executeTakeFirst();
  if (!lead) throw leadNotFound();
  const notes = await db
    .selectFrom('lead_notes')
    .select(['id', 'author', 'text', 'created_at'])
    .where('lead_id', '=', id)
    .orderBy('created_at', 'desc')
    .execute();
  return {
    ...toLeadRecord(lead),
    state: lead.state,
    owner: lead.owner,
    notes: notes.map((note) => ({ ...note, created_at: note.created_at.toISOString() })),
  };
}
