import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { RequestHandler } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import { HASHED_ASSETS, loadStaticFiles, sendStaticFile } from '#server/platform/http/static-files.ts';
import { UserError } from '#server/platform/user-error.ts';
import { DOOR_PATH, DOOR_WORKER_PATH } from '#shared/console-marks.ts';
import { DOOR_POLICY } from './page-policy.ts';

function readBuilt(folder: string, name: string): Promise<Buffer> {
  const file = path.join(folder, name);
  if (!existsSync(file)) throw new UserError(`The console is not built: ${file} is missing. Run: npm run build`);
  return readFile(file);
}

/** The built assets, the door's page and worker, and the app's one page for every other address. */
export async function serveApp(folder: string): Promise<RequestHandler> {
  const page = await readBuilt(folder, 'index.html');
  const doorPage = await readBuilt(folder, 'door.html');
  const worker = await readBuilt(folder, DOOR_WORKER_PATH);
  const files = await loadStaticFiles(folder, []);
  return (request, response) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const isAsset = request.path.startsWith(HASHED_ASSETS);
    const asset = isAsset ? files.get(request.path) : undefined;
    if (!isRead || (isAsset && !asset)) throw new Failure('not_found', 'Not found');
    if (asset) return sendStaticFile(request, response, asset);
    response.set('cache-control', 'no-cache');
    if (request.path === DOOR_WORKER_PATH) response.type('js').send(worker);
    else if (`${request.path}/`.startsWith(`${DOOR_PATH}/`)) response.set(DOOR_POLICY).type('html').send(doorPage);
    else response.type('html').send(page);
  };
}
