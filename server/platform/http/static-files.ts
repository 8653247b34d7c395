import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { prepare, send, type Prepared, type PrepareOptions } from './body.ts';

export const HASHED_ASSETS = '/assets/';
export const IMMUTABLE = 'public, max-age=31536000, immutable';
const UNHASHED = 'public, max-age=3600';

const CONTENT_TYPES: Record<string, string> = {
  '.avif': 'image/avif',
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.ico': 'image/x-icon',
  '.jpeg': 'image/jpeg',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.speculationrules': 'application/speculationrules+json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

export type StaticFile = { answer: Prepared; etag: string };

export function staticFile(urlPath: string, content: Buffer, { headers, compression }: PrepareOptions): StaticFile {
  const etag = `W/"${createHash('sha256').update(content).digest('base64url').slice(0, 22)}"`;
  const own = {
    'content-type': CONTENT_TYPES[path.extname(urlPath)] ?? 'application/octet-stream',
    'cache-control': urlPath.startsWith(HASHED_ASSETS) ? IMMUTABLE : UNHASHED,
    etag,
  };
  return { answer: prepare(content, { headers: [...headers, ...Object.entries(own).flat()], compression }), etag };
}

/** By URL path. Held in memory: they are a few megabytes, and no request can then name a path on the disk. */
export async function loadStaticFiles(folder: string, headers: readonly string[]): Promise<Map<string, StaticFile>> {
  const contents = new Map<string, Buffer>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    const urlPath = encodeURI(`/${path.relative(folder, file).replaceAll(path.sep, '/')}`);
    const hidden = /\/\.(?!well-known\/)/.test(urlPath);
    if (entry.isFile() && !hidden) contents.set(urlPath, await readFile(file));
  }

  const files = new Map<string, StaticFile>();
  for (const [urlPath, content] of contents) {
    if (/\.(?:br|gz)$/.test(urlPath)) continue;
    const compression = { br: contents.get(`${urlPath}.br`), gzip: contents.get(`${urlPath}.gz`) };
    files.set(urlPath, staticFile(urlPath, content, { headers, compression }));
  }
  return files;
}

export function sendStaticFile(request: IncomingMessage, response: ServerResponse, { answer, etag }: StaticFile): void {
  if (request.headers['if-none-match'] === etag) response.writeHead(304, { etag }).end();
  else send(request, response, answer);
}
