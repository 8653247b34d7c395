import { pipeline } from 'node:stream/promises';
import { Router, type Request, type Response } from 'express';
import { Failure, parseInput, sendJson } from '#server/platform/http/failure.ts';
import { downloadQuery, registrationsDownloadQuery, type DownloadQuery } from '#shared/contracts/guests.ts';
import { leadsQuery, registrationsQuery } from '#shared/contracts/operator-records.ts';
import { formatInZone } from '#shared/rules/dates.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import { actorOf } from '../staff/actor.ts';
import { SHEET_ROWS } from './formats/xlsx.ts';
import { leadPage, registrationPage } from './read-pages.ts';
import { encode, pagesFrom, sheetOf, type Exportable, type ReadPage } from './sheets.ts';

type Filters = {
  event?: string;
  status?: string;
  attended?: string;
  consent?: string;
  since?: string;
  format?: string;
};

const LEAD_SHEETS = { demo: 'demo-requests', partner: 'partners' } as const;
const TOO_MANY_ROWS = 'There are more rows than an Excel sheet holds. Export them as CSV.';
// SQLSTATEs of a read-only server and a full disk.
const CANNOT_WRITE = new Set<unknown>(['25006', '53100']);

async function auditExport(
  { db, log }: Core,
  request: Request,
  what: Exportable,
  { event, status, attended, consent, since, format }: Filters,
  rows = 0,
): Promise<void> {
  const actor = actorOf(request);
  const details = {
    what,
    rows,
    ...(status && { status }),
    ...(attended && { attended }),
    ...(consent && { consent }),
    ...(since && { since }),
    ...(format && { format }),
  };
  const action = what === 'registrations' ? 'guests.exported' : 'leads.downloaded';
  try {
    await audit(db, actor, { action, page: event ? { kind: 'events', slug: event } : undefined, details });
  } catch (error) {
    // The operator must be able to get the data out of a database that can no longer be written.
    if (actor.staff || !(error instanceof Error && 'code' in error && CANNOT_WRITE.has(error.code))) throw error;
    log.warn({ ...details, event }, 'An export is not in the audit log, because the database cannot be written');
  }
}

/** The command's export is logged at its first page. Staff could begin at any, so each of theirs is. */
const isLogged = (request: Request, { after }: { after?: unknown }): boolean =>
  !after || actorOf(request).staff !== undefined;

export function exportRoutes(core: Core): Router {
  const { db, site } = core;

  async function download(
    [request, response]: [Request, Response],
    what: Exportable,
    query: DownloadQuery & Filters,
    read: ReadPage,
  ): Promise<void> {
    const first = await read();
    if (query.format === 'xlsx' && (first.total ?? 0) > SHEET_ROWS) throw new Failure('too_large', TOO_MANY_ROWS);
    await auditExport(core, request, what, query, first.total);
    const name = [query.event, what, query.consent, formatInZone(new Date(), site.timeZone, 'YYYY-MM-DD')]
      .filter(Boolean)
      .join('-');
    response.attachment(`${name}.${query.format}`);
    const sheet = sheetOf(what, first, pagesFrom(first, read), { ...query, timeZone: site.timeZone });
    await pipeline(encode(sheet, query.format, query), response).catch((error: unknown) => {
      // A download that is called off is no fault.
      if (!(error instanceof Error && 'code' in error && error.code === 'ERR_STREAM_PREMATURE_CLOSE')) throw error;
    });
  }

  const router = Router()
    .get('/operator/registrations', async (request, response) => {
      const query = parseInput(registrationsQuery, request.query);
      const page = await registrationPage(db, query);
      if (isLogged(request, query)) await auditExport(core, request, 'registrations', query, page.total);
      sendJson(response, 200, { status: true, ...page });
    })
    .get('/operator/leads', async (request, response) => {
      const query = parseInput(leadsQuery, request.query);
      const page = await leadPage(db, query);
      if (isLogged(request, query)) await auditExport(core, request, LEAD_SHEETS[query.kind], query, page.total);
      sendJson(response, 200, { status: true, ...page });
    })
    .get('/operator/exports/registrations', (request, response) => {
      const query = parseInput(registrationsDownloadQuery, request.query);
      const read: ReadPage = (after) => registrationPage(db, { ...query, after });
      return download([request, response], 'registrations', query, read);
    });
  for (const kind of ['demo', 'partner'] as const) {
    router.get(`/operator/exports/${LEAD_SHEETS[kind]}`, (request, response) => {
      const query = parseInput(downloadQuery, request.query);
      const read: ReadPage = (after) => leadPage(db, { kind, since: query.since, after });
      return download([request, response], LEAD_SHEETS[kind], query, read);
    });
  }
  return router;
}
