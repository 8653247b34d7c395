// Every open console asks for this every few seconds, so it counts no event's confirmed guests row by row.
import { sql } from 'kysely';
import type { FirstStep, NextEvent, Overview, Trouble } from '#shared/contracts/results.ts';
import type { StaffRole } from '#shared/contracts/staff.ts';
import type { Channel, Db } from '../db/schema.ts';
import { listLeads } from '../leads/read-leads.ts';
import { OPEN_SEATS } from '../registrations/seats.ts';
import type { Actor } from '../staff/actor.ts';

const SHOWN = 6;

async function nextEvents(db: Db): Promise<Overview['events']> {
  type Row = Omit<NextEvent, 'event_date' | 'state'> & { event_date: Date; is_closed: boolean; total: number };
  const { rows } = await sql<Row>`
    select slug, title, event_date, sample, max_participants, seats_taken - pending as confirmed, pending, waiting,
      ${OPEN_SEATS} as free, registration_deadline < now() as is_closed, total
    from (
      select *, count(*) over () as total from events
      where published and cancelled_at is null and coalesce(end_date, event_date) >= now()
      order by sample, event_date, id limit ${SHOWN}
    ) events,
      lateral (select count(*) as pending from registrations where event_id = events.id and status = 'pending') held,
      lateral (select count(*) as waiting from registrations where event_id = events.id and status = 'waiting') line
    order by sample, event_date, id
  `.execute(db);
  const data = rows.map(({ is_closed, total: _total, ...event }): NextEvent => ({
    ...event,
    event_date: event.event_date.toISOString(),
    state: is_closed ? 'closed' : event.free === 0 ? 'full' : 'open',
  }));
  return { total: rows[0]?.total ?? 0, data };
}

async function reviews(db: Db): Promise<Overview['reviews']> {
  const { rows } = await sql<NonNullable<Overview['reviews']>[number]>`
    select slug, title, count from events
      join (select event_id, count(*) from registrations where status = 'in_review' group by 1) asked on id = event_id
    where cancelled_at is null and coalesce(end_date, event_date) >= now() order by event_date, id
  `.execute(db);
  return rows;
}

async function newLeads(db: Db): Promise<Overview['new_leads']> {
  const isNew = sql<boolean>`state = 'new'`;
  const { rows } = await sql<{ total: number }>`select count(*) as total from leads where ${isNew}`.execute(db);
  return { total: rows[0]?.total ?? 0, data: await listLeads(db, isNew, SHOWN) };
}

/** A mailbox that does not exist fails for good, and must not be an alarm for ever. */
async function troubleOf(db: Db, channel: Channel): Promise<Trouble | undefined> {
  const { rows } = await sql<Trouble>`
    select count(*) filter (where status = 'pending' and last_error is not null) as retrying,
      count(*) filter (where status = 'failed' and finished_at > now() - interval '7 days') as failed
    from outbox where status in ('pending', 'failed') and channel = ${channel}
  `.execute(db);
  return rows[0];
}

async function stepsLeft(db: Db, steps: FirstStep[]): Promise<FirstStep[]> {
  const { rows } = await sql<Record<FirstStep, boolean>>`
    select exists (select from events where not sample) as publish_event,
      exists (select from articles where not sample) as publish_article,
      (select count(*) > 1 from staff) as add_staff
  `.execute(db);
  return steps.filter((step) => !rows[0]?.[step]);
}

export async function overview(db: Db, { staff }: Actor): Promise<Overview> {
  const may = (...roles: StaffRole[]): boolean => !staff || staff.role === 'admin' || roles.includes(staff.role);
  const steps: FirstStep[] = may('marketing') ? ['publish_event', 'publish_article'] : [];
  return {
    ...(may('marketing', 'sales') && { events: await nextEvents(db), mail: await troubleOf(db, 'mail') }),
    ...(may('marketing') && { reviews: await reviews(db) }),
    ...(may('sales') && { new_leads: await newLeads(db) }),
    ...(may() && { webhooks: await troubleOf(db, 'webhook') }),
    first_steps: await stepsLeft(db, may() ? [...steps, 'add_staff'] : steps),
  };
}
