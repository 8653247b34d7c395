import { promisify } from 'node:util';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { asFailure, Failure, parseInput, sendJson } from '#server/platform/http/failure.ts';
import { createThread, PastLimits } from '#server/platform/thread.ts';
import { importQuery, type ImportProgress } from '#shared/contracts/guests.ts';
import { IMPORT_BYTES, IMPORT_TOO_LARGE } from '#shared/rules/guest-limits.ts';
import type { Core } from '../../core.ts';
import { actorOf } from '../../staff/actor.ts';
import type { FileRead, FileToRead } from './guest-file-thread.ts';
import { importRows } from './import-rows.ts';

export const READING_LIMITS = { milliseconds: 20_000, megabytes: 256 };
const TOO_HEAVY = 'The file is too heavy to read. Copy the guests’ rows to a new sheet, and save that as CSV.';

const parseBody = promisify(express.raw({ limit: IMPORT_BYTES, type: () => true }));

export async function fileIn(request: Request, response: Response): Promise<Uint8Array> {
  const tooLarge = new Failure('too_large', IMPORT_TOO_LARGE);
  // The parser would read to the end before it refused.
  if (Number(request.headers['content-length']) > IMPORT_BYTES) throw tooLarge;
  await parseBody(request, response).catch((error: unknown) => {
    throw asFailure(error)?.code === 'too_large' ? tooLarge : error;
  });
  return Buffer.isBuffer(request.body) ? request.body : new Uint8Array();
}

export function refusalIfHeavy(error: unknown): { refusal: string } {
  if (error instanceof PastLimits) return { refusal: TOO_HEAVY };
  throw error;
}

function sendLine(response: Response, line: object): void {
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'application/x-ndjson; charset=utf-8' });
  response.write(`${JSON.stringify(line)}\n`);
}

/** The import goes on to its end if the caller leaves. */
export function importHandler({ db }: Core, eventOf: (request: Request) => Promise<number>): RequestHandler {
  const onThread = createThread<FileToRead, FileRead>('guest-file-thread', import.meta.url, READING_LIMITS);
  return async (request, response) => {
    const options = parseInput(importQuery, request.query);
    const file = await fileIn(request, response);
    const eventId = await eventOf(request);
    const read = await onThread({ file, sheet: options.sheet }).catch(refusalIfHeavy);
    if ('refusal' in read) throw new Failure('invalid', read.refusal, { reason: 'unreadable_list' });

    function onProgress(progress: ImportProgress): void {
      if (options.progress) sendLine(response, progress);
    }
    const done = await importRows(db, { actor: actorOf(request), eventId, options, onProgress }, read.rows);
    const answer = { status: true, imported: !options.dry_run, ...read, ...done };
    if (!options.progress) return sendJson(response, 200, answer);
    sendLine(response, answer);
    response.end();
  };
}
