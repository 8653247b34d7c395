import { sql } from 'kysely';
import type { Db } from '../db/schema.ts';

export const MAX_EVENTS = 50;
export const CURRENT_EVENTS = `for the next ${MAX_EVENTS} events whose door has not closed`;

export type CurrentEvent = { id: number; slug: string; taken: number; capacity: number | null };

/** The events that get series of their own. */
export async function readCurrentEvents(db: Db): Promise<CurrentEvent[]> {
  const { rows } = await sql<CurrentEvent>`
    select id, slug, seats_taken as taken, max_participants as capacity from events
    where published and cancelled_at is null and door_closes(events) > now()
    order by event_date, id limit ${MAX_EVENTS}
  `.execute(db);
  return rows;
}
