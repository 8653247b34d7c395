import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { RequestHandler } from 'express';
import type { renderPage } from 'vike/server';
import { packageRoot } from '#server/platform/package-root.ts';
import { UserError } from '#server/platform/user-error.ts';
import { loadStaticFiles, type StaticFile } from '#server/platform/http/static-files.ts';

/** The pages and their assets: built, or served by Vite from source. */
export type SiteBuild = {
  renderPage: typeof renderPage;
  files: Map<string, StaticFile>;
  devMiddleware?: RequestHandler;
  close: () => Promise<void>;
};

export async function loadBuiltSite(fileHeaders: readonly string[]): Promise<SiteBuild> {
  const dist = path.join(packageRoot(), 'dist');
  const entry = path.join(dist, 'server', 'entry.mjs');
  if (!existsSync(entry)) throw new UserError('The site is not built. Run: npm run build');
  // React chooses its build as it is imported, and the development one renders several times slower.
  process.env.NODE_ENV = 'production';
  await import(/* @vite-ignore */ pathToFileURL(entry).href);
  const vike = await import('vike/server');
  const files = await loadStaticFiles(path.join(dist, 'client'), fileHeaders);
  return { renderPage: vike.renderPage, files, close: async () => {} };
}

export async function startDevelopmentSite(): Promise<SiteBuild> {
  const vike = await import('vike/server');
  const { devMiddleware, viteServer } = await vike.createDevMiddleware({ root: packageRoot() });
  return { renderPage: vike.renderPage, files: new Map(), devMiddleware, close: () => viteServer.close() };
}
