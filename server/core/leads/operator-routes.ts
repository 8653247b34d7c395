import { Router, type Request } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { leadChangeRequest, leadSearchRequest, noteRequest } from '#shared/contracts/leads.ts';
import type { Core } from '../core.ts';
import { parseRecordId } from '../people/record-id.ts';
import { publicJsonBody } from '../public-request.ts';
import { actorOf } from '../staff/actor.ts';
import { addNote, changeLead, listOwners, noteNotFound, removeNote } from './follow-up.ts';
import { leadNotFound, readLead, searchLeads } from './read-leads.ts';

const leadIdOf = ({ params }: Request): string => parseRecordId(String(params.id), leadNotFound);

export function followUpRoutes({ db }: Core): Router {
  return Router()
    .get('/operator/lead-owners', async (_request, response) => {
      sendJson(response, 200, { status: true, data: await listOwners(db) });
    })
    .post('/operator/leads/search', publicJsonBody(), async (request, response) => {
      const query = parseInput(leadSearchRequest, request.body ?? {});
      sendJson(response, 200, { status: true, ...(await searchLeads(db, actorOf(request), query)) });
    })
    .get('/operator/leads/:id', async (request, response) => {
      sendJson(response, 200, { status: true, data: await readLead(db, leadIdOf(request)) });
    })
    .post('/operator/leads/:id/change', publicJsonBody(), async (request, response) => {
      const change = parseInput(leadChangeRequest, request.body ?? {});
      sendJson(response, 200, { status: true, ...(await changeLead(db, actorOf(request), leadIdOf(request), change)) });
    })
    .post('/operator/leads/:id/notes', publicJsonBody(), async (request, response) => {
      const note = parseInput(noteRequest, request.body ?? {});
      sendJson(response, 200, { status: true, data: await addNote(db, actorOf(request), leadIdOf(request), note) });
    })
    .delete('/operator/leads/:id/notes/:note', async (request, response) => {
      await removeNote(db, actorOf(request), leadIdOf(request), parseRecordId(request.params.note, noteNotFound));
      sendJson(response, 200, { status: true });
    });
}
