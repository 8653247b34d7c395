import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { messages } from '#shared/messages.ts';
import { auditEvent } from '#tests/harness/audit.ts';
import { callApi } from '#tests/harness/http.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail } from '#tests/harness/visitors.ts';
import { Crowd } from './crowd.ts';

const SEATS = 70;
const WAVE = 30;

let stack: Stack;
beforeAll(async () => {
  const env = { RATE_LIMIT: 'on', TRUST_PROXY: '1', RETRY_DELAY: '50ms' };
  stack = await startStack({ mode: 'real', webs: 2, cores: 2, ownPostgres: true, env });
});
afterAll(() => stack?.stop());

type Drill = {
  strike: () => unknown;
  /** Runs while the fault lasts. `wave` resolves when everyone who has come so far has an answer. */
  during: (scene: { crowd: Crowd; event; wave: Promise<unknown> }) => Promise<unknown>;
  mend: () => unknown;
  unreachable?: string[];
};

/** Three waves for too few seats. The fault strikes amid the first, and is mended before the third. */
async function drill({ strike, during, mend, unreachable }: Drill) {
  const event = await stack.publishEvent({ max_participants: SEATS });
  for (const web of stack.webs) expect((await callApi(`${web.url}/events/${event.slug}`)).status).toBe(200);
  const crowd = new Crowd(stack, event);

  const first = crowd.arrive(WAVE);
  await expect.poll(() => crowd.seated.length, { interval: 2 }).toBeGreaterThanOrEqual(5);
  let wave;
  try {
    await strike();
    wave = Promise.all([first, crowd.arrive(WAVE)]);
    await during({ crowd, event, wave });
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
  return { audit, crowd, event };
}

const othersCarryOn = ({ wave }) => wave;

async function nobodyNotices({ crowd, wave }) {
  await wave;
  expect(crowd.failures).toBe(0);
}

async function pagesAnswerAndFormsFail({ crowd, event }) {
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

const eachOf = (processes, action) => Promise.all(processes.map(action));

describe('kill -9', () => {
  test.each(['webs', 'cores'])('of one of two %s', async (role) => {
    const [victim] = stack[role];
    const { crowd } = await drill({ strike: () => victim.kill(), during: othersCarryOn, mend: () => victim.start() });
    expect(crowd.failures).toBeGreaterThan(0);
  });

  test('of the worker, just after the mail server accepts', async () => {
    const { audit } = await drill({
      strike: () =>
        new Promise((resolve) => {
          const isLink = (delivery) => delivery.raw.includes('Confirm your registration');
          stack.smtp.script({ onAccept: async (delivery) => isLink(delivery) && resolve(await stack.worker.kill()) });
        }),
      during: nobodyNotices,
      mend() {
        stack.smtp.script({});
        return stack.worker.start();
      },
    });
    expect(audit.repeats).toBeGreaterThan(0);
  });
});

describe('Redis', () => {
  test('killed', async () => {
    await drill({ strike: () => stack.redis.kill(), during: nobodyNotices, mend: () => stack.redis.start() });
  });

  test('frozen', async () => {
    async function during(scene) {
      await nobodyNotices(scene);
      await expect
        .poll(async () => (await callApi(`${stack.worker.opsUrl}/metrics`)).body.text)
        .toMatch(/queue_depth\S+ -1/);
    }
    await drill({ strike: () => stack.redis.freeze(), during, mend: () => stack.redis.thaw() });
  });

  test('flushed', async () => {
    await drill({ strike: () => stack.redis.flush(), during: nobodyNotices, mend: () => stack.redis.flush() });
  });

  test('absent at start', async () => {
    await drill({
      async strike() {
        await stack.redis.kill();
        await eachOf([...stack.webs, stack.worker], (product) => product.restart());
      },
      during: othersCarryOn,
      mend: () => stack.redis.start(),
    });
  });
});

describe('the system of record', () => {
  test.each(['shutDown', 'crash'])('PostgreSQL restarted after a %s', async (how) => {
    await drill({
      strike: () => stack.postgres[how](),
      during: pagesAnswerAndFormsFail,
      mend: () => stack.postgres.start(),
    });
  });

  test('core down', async () => {
    await drill({
      strike: () => eachOf(stack.cores, (core) => core.kill()),
      during: pagesAnswerAndFormsFail,
      mend: () => eachOf(stack.cores, (core) => core.start()),
    });
  });

  test('core hanging', async () => {
    await drill({
      strike: () => eachOf(stack.cores, (core) => core.signal('SIGSTOP')),
      during: pagesAnswerAndFormsFail,
      mend: () => eachOf(stack.cores, (core) => core.signal('SIGCONT')),
    });
  });
});

describe('SMTP', () => {
  const mend = () => stack.smtp.script({});
  const failedWith = (cause: string) => async (scene) => {
    await nobodyNotices(scene);
    await expect.poll(() => stack.query('select from outbox where last_error ~ $1', [cause])).not.toHaveLength(0);
  };

  test('down', async () => {
    await drill({ strike: () => stack.smtp.down(), during: failedWith('ECONNREFUSED'), mend: () => stack.smtp.up() });
  });

  test('slow', async () => {
    await drill({ strike: () => stack.smtp.script({ delay: 3000 }), during: nobodyNotices, mend });
  });

  test('answering 451', async () => {
    const refuse = () => ({ code: 451, text: '4.3.0 Try later' });
    await drill({ strike: () => stack.smtp.script({ refuse }), during: failedWith('451'), mend });
  });

  test('answering 550 for some mailboxes', async () => {
    const unreachable: string[] = [];
    function refuse(recipient: string) {
      if (!recipient.startsWith('visitor') || unreachable.length === 5) return undefined;
      unreachable.push(recipient);
      return { code: 550, text: '5.1.1 No such user' };
    }
    await drill({ strike: () => stack.smtp.script({ refuse }), during: failedWith('550'), mend, unreachable });
    expect(unreachable.length).toBeGreaterThan(0);
  });
});

test('control: the audit finds a lost row, an untold one and a missing mail', async () => {
  const event = await stack.publishEvent({ max_participants: 5 });
  await stack.register(event.id);
  expect((await auditEvent(stack, event.id, [uniqueEmail()])).problems).toEqual([
    '1 successes with no row',
    '1 rows that nobody was told of',
    '1 successes with no mail',
  ]);
});
