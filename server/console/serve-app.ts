import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { RequestHandler } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import { HASHED_ASSETS, loadStaticFiles, sendStaticFile } from '#server/platform/http/static-files.ts';
import { UserError } from '#server/platform/user-error.ts';

/** The built app's assets, and its one page for every other address. */
export async function serveApp(folder: string): Promise<RequestHandler> {
  const pageFile = path.join(folder, 'index.html');
  if (!existsSync(pageFile))
    throw new UserError(`The console is not built: ${pageFile} is missing. Run: npm run build`);
  const [page, files] = await Promise.all([readFile(pageFile), loadStaticFiles(folder, [])]);
  return (request, response) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const isAsset = request.path.startsWith(HASHED_ASSETS);
    const asset = isAsset ? files.get(request.path) : undefined;
    if (!isRead || (isAsset && !asset)) throw new Failure('not_found', 'Not found');
    if (asset) sendStaticFile(request, response, asset);
    else response.set('cache-control', 'no-cache').type('html').send(page);
  };
}
