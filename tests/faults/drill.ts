import { expect } from 'vitest';
import { messages } from '#shared/messages.ts';
import { auditEvent, type Audit } from '#tests/harness/audit.ts';
import { callApi } from '#tests/harness/http.ts';
import { scrape } from '#tests/harness/metrics.ts';
import type { PublishedEvent, Stack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail } from '#tests/harness/visitors.ts';
import { Crowd } from './crowd.ts';

const SEATS = 70;
const WAVE = 30;

export const DRILL_SETTINGS = { CORE_TIMEOUT: '5s', RATE_LIMIT: 'on', TRUST_PROXY: '1', RETRY_DELAY: '50ms' };

type Scene = { stack: Stack; crowd: Crowd; event: PublishedEvent; wave: Promise<unknown> };

export type Drill = {
  strike: () => unknown;
  /** Runs while the fault lasts. `wave` resolves when everyone who has come so far has an answer. */
  during: (scene: Scene) => Promise<unknown>;
  mend: () => unknown;
  unreachable?: string[];
};

/** Three waves for too few seats. The fault strikes amid the first, and is mended before the third. */
export async function runDrill(
  stack: Stack,
  { strike, during, mend, unreachable }: Drill,
): Promise<{ audit: Audit; crowd: Crowd }> {
  const event = await stack.publishEvent({ max_participants: SEATS });
  for (const web of stack.webs) expect((await callApi(`${web.url}/events/${event.slug}`)).status).toBe(200);
  const crowd = new Crowd(stack, event);

  const first = crowd.arrive(WAVE);
  await expect.poll(() => crowd.seated.length, { interval: 2 }).toBeGreaterThanOrEqual(5);
  let wave;
  try {
    await strike();
    wave = Promise.all([first, crowd.arrive(WAVE)]);
    await during({ stack, crowd, event, wave });
  } finally {
    await mend();
  }
  await Promise.all([wave, crowd.arrive(WAVE)]);

  const audit = await auditEvent(stack, event.id, crowd.seated, unreachable);
  expect(audit.problems).toEqual([]);
  expect(crowd.seated.length).toBeGreaterThanOrEqual(SEATS);
  const leads = await stack.query(
    `select email from leads join outbox on lead_id = leads.id where message = $1 and channel = 'mail' and status = 'sent'`,
    [event.slug],
  );
  expect(leads.map((lead) => String(lead.email)).toSorted()).toEqual(crowd.leads.toSorted());
  expect(crowd.leads).toHaveLength((3 * WAVE) / 5);
  return { audit, crowd };
}

export const othersCarryOn = ({ wave }: Scene): Promise<unknown> => wave;

export async function nobodyNotices({ crowd, wave }: Scene): Promise<void> {
  await wave;
  expect(crowd.failures).toBe(0);
}

export async function pagesAnswerAndFormsFail({ stack, crowd, event }: Scene): Promise<void> {
  const form = new URLSearchParams({ intent: 'register', ...registrationBody({ mobile_phone: '' }) });
  // For an event that does not exist, so that a request which outlives the fault takes no seat.
  form.set('event_id', '999999');
  const lead = {
    full_name: 'A',
    phone: '081234567890',
    email: uniqueEmail(),
    company: 'B',
    job_title: 'C',
    message: 'D',
    consent: 1,
  };
  const [registration, partner, plainForm, ...pages] = await Promise.all([
    stack.register(999_999),
    stack.api('/api/partner', { body: lead }),
    fetch(`${stack.url}/events/${event.slug}`, { method: 'POST', body: form }),
    ...['/', '/solutions/api-security', '/become-partner', `/events/${event.slug}`].map((path) => stack.api(path)),
  ]);
  expect(pages.map((page) => page.status)).toEqual([200, 200, 200, 200]);
  expect(pages.at(-1).body.text).toContain(event.title);
  for (const answer of [registration, partner]) {
    expect([answer.status, answer.body.status, answer.headers.get('retry-after')]).toEqual([503, false, '1']);
  }
  const html = await plainForm.text();
  expect(plainForm.status).toBe(503);
  expect(html).toContain(messages.registration.failed);
  expect(html).toContain(`value="${form.get('business_email')}"`);
  await expect.poll(() => crowd.failures).toBeGreaterThan(0);
}

export async function isQueueBypassed(stack: Stack): Promise<boolean> {
  return (await scrape(stack.worker))['gardawan_queue_bypassed{channel="mail"}'] === 1;
}

export async function mailGoesPastTheQueue(scene: Scene): Promise<void> {
  const { stack, crowd } = scene;
  await nobodyNotices(scene);
  const mailed = () => new Set(stack.smtp.attempts);
  await expect.poll(() => crowd.seated.filter((email) => !mailed().has(email))).toEqual([]);
  await expect.poll(() => isQueueBypassed(stack)).toBe(true);
}
