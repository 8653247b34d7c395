import { Router, type Request, type RequestHandler } from 'express';
import { sql } from 'kysely';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import * as contract from '#shared/contracts/door.ts';
import { staffParams } from '#shared/contracts/staff.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import type { Db } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { publicJsonBody } from '../public-request.ts';
import { actorOf, type Actor } from '../staff/actor.ts';
import { listConflicts } from './conflicts.ts';
import { addVolunteer, doorClosed, findDoor, listDoors, listVolunteers, removeVolunteer, type Door } from './duties.ts';
import { countAtDoor, listDoorGuests } from './list.ts';
import { createScanCount } from './scan-count.ts';
import { answerScans, takeScans, type Post } from './scans.ts';
import { admit, walkIn } from './seat-at-door.ts';

type Work = (door: Door, actor: Actor, request: Request) => Promise<object | void>;

const shown = ({ id, slug, title, event_date, closes_at, cancelled, online }: Door): contract.DoorEvent => ({
  id,
  slug,
  title,
  event_date,
  closes_at,
  cancelled,
  online,
});
const isShutOut = (door: Door, actor: Actor): boolean =>
  (door.hasClosed || door.cancelled) && actor.staff?.role === 'door';

/** A phone fetches the list again and again, so it is logged once in twelve hours. */
async function auditList(db: Db, actor: Actor, { slug }: Door): Promise<void> {
  const { rows } = await sql`
    select from audit_log where action = 'door.list_fetched' and page_slug = ${slug}
      and staff_email is not distinct from ${actor.staff?.email ?? null} and created_at > now() - interval '12 hours'
  `.execute(db);
  if (rows.length === 0) await audit(db, actor, { action: 'door.list_fetched', page: { kind: 'events', slug } });
}

export function doorRoutes(core: Core): Router {
  const { db } = core;
  const count = createScanCount(core.registry);
  const postOf = ({ id }: Door, actor: Actor, device: string): Post => ({ eventId: id, actor, device, count });

  const atDoor = (work: Work): RequestHandler[] => [
    publicJsonBody(),
    async (request, response) => {
      const actor = actorOf(request);
      const door = await findDoor(db, actor, cleanLine(String(request.params.slug)).toLowerCase());
      sendJson(response, 200, { status: true, ...(await work(door, actor, request)) });
    },
  ];
  const whileOpen = (work: Work): RequestHandler[] =>
    atDoor((door, actor, request) =>
      isShutOut(door, actor) ? Promise.reject(doorClosed(door)) : work(door, actor, request),
    );

  const list: Work = async (door, actor, { query }): Promise<contract.DoorList> => {
    const { since } = parseInput(contract.doorListQuery, query);
    await auditList(db, actor, door);
    const { now } = await db.selectNoFrom(NOW.as('now')).executeTakeFirstOrThrow();
    const guests = await listDoorGuests(db, door.id, since);
    return { as_of: now.toISOString(), event: shown(door), counts: await countAtDoor(db, door.id), guests };
  };

  const scan: Work = async (door, actor, { body }) => {
    const request = parseInput(contract.scansRequest, body);
    const judged = await takeScans(db, postOf(door, actor, request.device), request.scans);
    // After the event a volunteer's late scans are taken, but nobody's details go back.
    return answerScans(
      db,
      door.id,
      isShutOut(door, actor) ? judged.map(({ id, verdict }) => ({ id, verdict })) : judged,
    );
  };

  const admitGuest: Work = async (door, actor, { body }) => {
    const { guest_id, ...seating } = parseInput(contract.admitRequest, body);
    return answerScans(db, door.id, [await admit(db, postOf(door, actor, seating.device), guest_id, seating)]);
  };

  const addWalkIn: Work = async (door, actor, { body }) => {
    const { id, device, raise_capacity, ...guest } = parseInput(contract.walkInRequest, body);
    return answerScans(db, door.id, [
      await walkIn(db, postOf(door, actor, device), guest, { id, device, raise_capacity }),
    ]);
  };

  const path = '/operator/events/:slug/door';
  return Router()
    .get('/operator/door', async (request, response) => {
      sendJson(response, 200, { status: true, data: (await listDoors(db, actorOf(request))).map(shown) });
    })
    .get(path, whileOpen(list))
    .post(`${path}/scans`, atDoor(scan))
    .post(`${path}/admit`, whileOpen(admitGuest))
    .post(`${path}/walk-ins`, whileOpen(addWalkIn))
    .get(
      `${path}/conflicts`,
      atDoor(async ({ id }) => ({ data: await listConflicts(db, id) })),
    )
    .get(
      `${path}/volunteers`,
      atDoor(async ({ id }) => ({ data: await listVolunteers(db, id) })),
    )
    .post(
      `${path}/volunteers`,
      atDoor(async (door, actor, { body }) => ({
        url: await addVolunteer(core, actor, door, parseInput(contract.volunteerRequest, body).email),
      })),
    )
    .delete(
      `${path}/volunteers/:id`,
      atDoor((door, actor, { params }) => removeVolunteer(db, actor, door, parseInput(staffParams, params).id)),
    );
}
