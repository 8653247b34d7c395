import { get, type IncomingHttpHeaders } from 'node:http';
import { PassThrough } from 'node:stream';
import { createBrotliDecompress, createGunzip } from 'node:zlib';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { type MinimalCore, startMinimalCore } from '#tests/harness/minimal-core.ts';
import type { Environment } from '#tests/harness/processes.ts';
import { type Stack, startStack } from '#tests/harness/stack.ts';

export function startWeb(core: MinimalCore, env: Environment = {}): Promise<Stack> {
  return startStack({ mode: 'web', env: { CORE_API_URL: core.url, ...env } });
}

/** One web process over a minimal core, for the tests of the enclosing file or block. */
export function webUnderTest(env: Environment = {}): { readonly core: MinimalCore; readonly web: Stack } {
  let core: MinimalCore;
  let web: Stack;
  beforeAll(async () => {
    core = await startMinimalCore();
    web = await startWeb(core, env);
  });
  beforeEach(() => core.reset());
  afterAll(async () => {
    await web.stop();
    await core.stop();
  });
  return {
    get core() {
      return core;
    },
    get web() {
      return web;
    },
  };
}

export type Page = { status: number; headers: Headers; html: string };

export async function getPage(web: Stack, path: string, init: RequestInit = {}): Promise<Page> {
  const response = await fetch(web.url + path, { redirect: 'manual', ...init });
  return { status: response.status, headers: response.headers, html: await response.text() };
}

export function postForm(
  web: Stack,
  path: string,
  fields: Record<string, string>,
  headers: HeadersInit = {},
): Promise<Page> {
  return getPage(web, path, { method: 'POST', body: new URLSearchParams(fields), headers });
}

export type OpenPage = { headers: IncomingHttpHeaders; soFar: () => string; finished: Promise<unknown> };

/** Decodes a page as its bytes arrive. */
export function openPage(web: Stack, path: string, encoding: 'br' | 'gzip' | 'identity'): Promise<OpenPage> {
  const decoder = { br: createBrotliDecompress, gzip: createGunzip, identity: () => new PassThrough() }[encoding]();
  let html = '';
  decoder.setEncoding('utf8').on('data', (text: string) => (html += text));
  const finished = new Promise((resolve, reject) => decoder.on('end', resolve).on('error', reject));
  return new Promise((resolve, reject) => {
    get(web.url + path, { headers: { 'accept-encoding': encoding } }, (response) => {
      response.pipe(decoder);
      resolve({ headers: response.headers, soFar: () => html, finished });
    }).on('error', reject);
  });
}

export async function metricLines(web: Stack, prefix: string): Promise<string[]> {
  const text = await (await fetch(`${web.web.opsUrl}/metrics`)).text();
  return text.split('\n').filter((line) => line.startsWith(prefix));
}

export async function metric(web: Stack, series: string): Promise<number> {
  const [line = ''] = await metricLines(web, `${series} `);
  return Number(line.slice(series.length));
}

/** For the tests whose subject is the age of a copy. */
export function letPass(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export const DEMO_REQUEST = {
  full_name: 'Sari Wijaya',
  mobile_phone: '+6281234567890',
  business_email: 'sari@example.com',
  company: 'PT Contoh',
  job_title: 'CISO',
  selected_package: 'Orca Security',
  message: '',
  marketing_opt_in: 1,
};
