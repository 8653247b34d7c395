// Not a k6 script: the people run the pages' own API client, so they try again, and give up, exactly as a browser does.
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createApiClient } from '#client/forms/api-client.ts';
import { requestOf } from '#shared/actions.ts';
import { apiPaths } from '#shared/api-paths.ts';
import { TIME_PATH } from '#shared/contracts/request-marks.ts';
import type { PublishedEvent, Stack } from '#tests/harness/stack.ts';
import { registrationBody } from '#tests/harness/visitors.ts';
import { p95 } from '../bench/measure.ts';

const PEOPLE = 5000;
export const OPENING_SEATS = 1000;
/** They open the page in the first part of the wait, and register in as long again after it. */
const SPREAD = 10_000;
const WAIT = SPREAD + 2000;

type Visit = { email: string; fate: 'seated' | 'full' | 'error'; milliseconds: number; retries: number };

/** One person's connection and address. Lighter than `fetch`, since the site needs the same two cores. */
function phoneOf(
  siteUrl: string,
  number: number,
  agent: Agent,
): (path: unknown, init?: RequestInit) => Promise<Response> {
  const own = { 'x-forwarded-for': `198.18.${number >> 8}.${number & 255}` };
  return async (path, { method, headers, body, signal } = {}) => {
    const options = { agent, method, headers: { ...own, ...(headers as object) }, signal: signal ?? undefined };
    const [answer] = (await once(request(siteUrl + String(path), options).end(body), 'response')) as [IncomingMessage];
    const retryAfter = answer.headers['retry-after'] ?? '0';
    return new Response(await buffer(answer), { status: answer.statusCode, headers: { 'retry-after': retryAfter } });
  };
}

export const opensSoon = (): Record<string, Date> => ({ registration_opens: new Date(Date.now() + WAIT) });

export async function opening(stack: Stack, event: PublishedEvent): Promise<{ passed: boolean; seated: string[] }> {
  const [row] = await stack.query<{ opens: Date }>('select registration_opens as opens from events where id = $1', [
    event.id,
  ]);
  const opens = Number(row?.opens);

  async function visit(number: number, agent: Agent): Promise<Visit> {
    const phone = phoneOf(stack.url, number, agent);
    const callApi = createApiClient(phone, () => true);
    const form = registrationBody({ accept_unverified: true });
    const email = String(form.business_email);
    const offset = (SPREAD * number) / PEOPLE;
    await sleep(offset);
    const page = await phone(`/events/${event.slug}`, { headers: { 'accept-encoding': 'br' } }).catch(() => undefined);
    await callApi({ path: TIME_PATH });

    await sleep(Math.max(0, opens + offset - Date.now()) + 1);
    const checked = callApi(requestOf('check_email', event.id, { email }));
    const startedAt = performance.now();
    let retries = 0;
    const outcome = await callApi({ ...requestOf('register', event.id, form), onRetry: () => void (retries += 1) });
    const milliseconds = performance.now() - startedAt;
    await Promise.all([checked, callApi({ path: apiPaths.event(event.slug) })]);
    const fate = outcome.ok ? 'seated' : outcome.code === 'full' ? 'full' : 'error';
    return { email, fate: page?.ok ? fate : 'error', milliseconds, retries };
  }

  const agents = Array.from({ length: PEOPLE }, () => new Agent({ keepAlive: true, maxSockets: 1 }));
  const visits = await Promise.all(agents.map((agent, number) => visit(number, agent)));
  const seconds = ((Date.now() - opens) / 1000).toFixed(1);
  for (const agent of agents) agent.destroy();
  const [seated = [], full = [], errors = []] = ['seated', 'full', 'error'].map((wanted) =>
    visits.filter(({ fate }) => fate === wanted),
  );
  const slow = (some: Visit[]): number => Math.round(p95(some.map((one) => one.milliseconds)));
  console.log(
    `${PEOPLE} answered ${seconds} s after the opening: ${seated.length} seated (p95 ${slow(seated)} ms),`,
    `${full.length} told that it is full (p95 ${slow(full)} ms), ${errors.length} shown an error;`,
    `${visits.filter(({ retries }) => retries > 0).length} had to be sent again.`,
  );
  return { passed: errors.length === 0, seated: seated.map(({ email }) => email) };
}
