import { PassThrough, type Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { Router, type Request, type Response } from 'express';
import * as z from 'zod';
import { Failure, parseInput, sendJson } from '#server/platform/http/failure.ts';
import { BACKUP_SECRET_HEADER, restoreQuery, type Restored } from '#shared/contracts/operator-records.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import { actorOf } from '../staff/actor.ts';
import { BadBackup, openBackup } from './format.ts';
import { openReplaced } from './replaced.ts';
import { restore } from './restore.ts';
import { withSpool } from './spool.ts';
import { writeBackup } from './write-backup.ts';

const replacedParams = z.object({ id: z.uuid('must be the id that a restore answered with') });

function sendFile(bytes: AsyncIterable<Uint8Array>, response: Response): Promise<void> {
  return pipeline(bytes, response.set({ 'content-type': 'application/gzip', 'cache-control': 'no-store' }));
}

function sendBackup(core: Core, response: Response): Promise<void> {
  const send = (bytes: Readable): Promise<void> => sendFile(bytes, response);
  if (core.settings.DATABASE_URL) return writeBackup(core, send);
  return withSpool(core.settings, (spool) => writeBackup(core, spool.write).then(() => send(spool.read())));
}

async function restoreFrom(core: Core, request: Request): Promise<Restored> {
  const { replace, break_links: breakLinks } = parseInput(restoreQuery, request.query);
  const encodedSecret = request.get(BACKUP_SECRET_HEADER);
  const givenSecret = encodedSecret ? Buffer.from(encodedSecret, 'base64').toString() : undefined;
  // Read through a second stream, so that giving up early leaves the connection open for the answer.
  const body = request.pipe(new PassThrough());
  finished(request).catch(() => body.end());
  const load = async (bytes: Readable): Promise<Restored> =>
    restore(core, await openBackup(bytes), { actor: actorOf(request), replace, breakLinks, givenSecret });
  try {
    if (core.settings.DATABASE_URL) return await load(body);
    return await withSpool(core.settings, (spool) => spool.write(body).then(() => load(spool.read())));
  } catch (error) {
    if (!(error instanceof BadBackup)) throw error;
    throw new Failure('invalid', `${error.message} Nothing was restored.`, { reason: error.reason });
  } finally {
    request.unpipe(body).resume();
  }
}

/** Before the first byte, since half a backup is an export too. */
async function auditBackup({ db, log }: Core, request: Request): Promise<void> {
  const actor = actorOf(request);
  await audit(db, actor, { action: 'backup.made' }).catch((err: unknown) => {
    // A database that takes no more writes is the one that an operator most needs to copy.
    log.warn({ err }, 'A backup is being taken that the audit log could not record');
  });
}

export function backupRoutes(core: Core): Router {
  return Router()
    .get('/operator/backup', async (request, response) => {
      await auditBackup(core, request);
      await sendBackup(core, response);
    })
    .get('/operator/replaced/:id', async (request, response) => {
      const bytes = await openReplaced(core.db, parseInput(replacedParams, request.params).id);
      await auditBackup(core, request);
      await sendFile(bytes, response);
    })
    .post('/operator/restore', async (request, response) => {
      const restored = await restoreFrom(core, request);
      core.log.info(restored, 'Restored a backup');
      sendJson(response, 200, { status: true, ...restored });
    });
}
