import { Router, type Request } from 'express';
import { Failure, parseInput, sendJson } from '#server/platform/http/failure.ts';
import { createThread } from '#server/platform/thread.ts';
import * as contract from '#shared/contracts/attendance.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { listAttendance } from '../certificates/standings.ts';
import type { Core } from '../core.ts';
import type { Db, EventRow } from '../db/schema.ts';
import { eventIdOf } from '../events/queries.ts';
import { fileIn, READING_LIMITS, refusalIfHeavy } from '../guests/import/handler.ts';
import { publicJsonBody } from '../public-request.ts';
import { actorOf } from '../staff/actor.ts';
import type { AttendanceRead } from './attendance-file-thread.ts';
import { importAttendance, markAttendance } from './mark.ts';

export async function eventNamedIn(db: Db, { params }: Request): Promise<EventRow> {
  const id = await eventIdOf(db, cleanLine(String(params.slug)).toLowerCase());
  return db.selectFrom('events').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export function attendanceRoutes({ db }: Core): Router {
  const onThread = createThread<Uint8Array, AttendanceRead>('attendance-file-thread', import.meta.url, READING_LIMITS);
  return Router()
    .post('/operator/events/:slug/attendance/search', publicJsonBody(), async (request, response) => {
      const search = parseInput(contract.attendanceSearch, request.body ?? {});
      sendJson(response, 200, await listAttendance(db, await eventNamedIn(db, request), search));
    })
    .post('/operator/events/:slug/attendance/import', async (request, response) => {
      const { dry_run } = parseInput(contract.attendanceImportQuery, request.query);
      const file = await fileIn(request, response);
      const event = await eventNamedIn(db, request);
      const read = await onThread(file).catch(refusalIfHeavy);
      if ('refusal' in read) throw new Failure('invalid', read.refusal, { reason: 'unreadable_list' });
      const rows = await importAttendance(db, actorOf(request), event, read, dry_run);
      sendJson(response, 200, { status: true, imported: !dry_run, rows } satisfies contract.AttendanceReport);
    })
    .post('/operator/guests/:id/attendance', publicJsonBody(), async (request, response) => {
      const { id } = parseInput(contract.attendeeParams, request.params);
      await markAttendance(db, actorOf(request), id, parseInput(contract.markRequest, request.body ?? {}).attended);
      sendJson(response, 200, { status: true });
    });
}
