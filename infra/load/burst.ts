// Not a k6 script: k6 cannot say in which order its requests went out.
import { Agent, request } from 'node:http';
import { randomUUID } from 'node:crypto';
import type { PublishedEvent, Stack } from '#tests/harness/stack.ts';
import { registrationBody } from '#tests/harness/visitors.ts';

const VISITORS = 2000;
export const BURST_SEATS = 1000;
const LEAST_FAIR_SHARE = 0.95;
/** When the browser gives up on one attempt. */
const TIMEOUT = 15_000;

type Visit = { email: string; position: number; status: number };

/** Each registers on a new connection and from an address of their own, all at once. */
export async function burst(stack: Stack, event: PublishedEvent): Promise<{ passed: boolean; seated: string[] }> {
  const agent = new Agent();
  let sent = 0;

  function register(number: number): Promise<Visit> {
    const body = registrationBody();
    const visit = { email: String(body.business_email), position: Infinity, status: 0 };
    const headers = {
      'content-type': 'application/json',
      'idempotency-key': randomUUID(),
      'x-forwarded-for': `198.18.${number >> 8}.${number & 255}`,
    };
    const options = { agent, method: 'POST', headers, signal: AbortSignal.timeout(TIMEOUT) };
    return new Promise((resolve) => {
      request(`${stack.url}/api/events/${event.id}/register`, options, (response) => {
        resolve({ ...visit, status: response.resume().statusCode ?? 0 });
      })
        .on('finish', () => (visit.position = sent++))
        .on('error', () => resolve(visit))
        .end(JSON.stringify(body));
    });
  }

  const startedAt = performance.now();
  const visits = await Promise.all(Array.from({ length: VISITORS }, (_, number) => register(number)));
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
  const seated = visits.filter(({ status }) => status === 200);
  const failed = visits.filter(({ status }) => status !== 200 && status !== 409).length;
  const early = seated.filter(({ position }) => position < BURST_SEATS).length;
  console.log(
    `${VISITORS} answered in ${seconds} s: ${seated.length} seated, ${failed} neither seated nor told that it is full.`,
    `Of the first ${BURST_SEATS} to arrive, ${early} got a seat.`,
  );
  return { passed: failed === 0 && early >= LEAST_FAIR_SHARE * BURST_SEATS, seated: seated.map(({ email }) => email) };
}
