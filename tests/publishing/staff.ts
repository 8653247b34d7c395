import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ApiAnswer } from '#tests/harness/http.ts';
import type { Finished } from '#tests/harness/processes.ts';
import type { Stack } from '#tests/harness/stack.ts';

const DAY = 24 * 60 * 60 * 1000;
const STARTED_AT = Date.now();

export const dayIn = (days: number): string => new Date(STARTED_AT + days * DAY).toISOString().slice(0, 10);

function contentFile(fields: Record<string, string | number | boolean>, body: string): string {
  return ['---', ...Object.entries(fields).map(([name, value]) => `${name}: ${value}`), '---', body].join('\n');
}

export function eventText(fields: Record<string, string | number | boolean> = {}, body = 'About it.'): string {
  const defaults = {
    title: 'Cloud Day',
    event_type: 'offline',
    event_date: `${dayIn(30)} 09:00`,
    registration_deadline: `${dayIn(28)} 17:00`,
    event_location: 'Jakarta',
  };
  return contentFile({ ...defaults, ...fields }, body);
}

export function articleText(fields: Record<string, string> = {}, body = 'Some text.'): string {
  return contentFile({ title: 'Keys', category: 'Notes', publish_date: '2020-01-01', ...fields }, body);
}

export async function folderWith(stack: Stack, files: Record<string, string | Buffer>): Promise<string> {
  const folder = await mkdtemp(path.join(stack.directory, 'content '));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), content);
  }
  return folder;
}

export async function publish(
  stack: Stack,
  kind: 'events' | 'news',
  files: Record<string, string | Buffer>,
  ...flags: string[]
): Promise<Finished> {
  return stack.cli([kind, 'publish', await folderWith(stack, files), ...flags]);
}

/** Straight to the operator API, where a test has no need of the command. */
export async function operator(stack: Stack, method: string, route: string, body?: object): Promise<ApiAnswer> {
  const response = await fetch(`${stack.coreUrl}/operator${route}`, {
    method,
    headers: { authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` },
    body: Buffer.isBuffer(body) ? new Uint8Array(body) : JSON.stringify(body),
  });
  const answer: unknown = await response.json();
  return { status: response.status, headers: response.headers, body: answer };
}

export const slugsOf = (answer: { body: { data: { slug: string }[] } }): string[] =>
  answer.body.data.map((item) => item.slug);
