import { PassThrough, type Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { Router, type Request, type Response } from 'express';
import * as z from 'zod';
import { Failure, parseInput, sendJson } from '#server/platform/http/failure.ts';
import { BACKUP_SECRET_HEADER, restoreQuery, type Restored } from '#shared/contracts/operator-records.ts';
import type { Core } from '../core.ts';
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
    restore(core, await openBackup(bytes), { replace, breakLinks, givenSecret });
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

export function backupRoutes(core: Core): Router {
  return Router()
    .get('/operator/backup', (_request, response) => sendBackup(core, response))
    .get('/operator/replaced/:id', async (request, response) => {
      await sendFile(await openReplaced(core.db, parseInput(replacedParams, request.params).id), response);
    })
    .post('/operator/restore', async (request, response) => {
      const restored = await restoreFrom(core, request);
      core.log.info(restored, 'Restored a backup');
      sendJson(response, 200, { status: true, ...restored });
    });
}
