import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { metricsText, scrape } from '#tests/harness/metrics.ts';
import { startReceiver } from '#tests/harness/receiver.ts';
import { startStack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail, uniqueName } from '#tests/harness/visitors.ts';
import { waitUntil } from '#tests/harness/wait.ts';

const ERROR = 2;
const REGISTER = 'POST /api/events/:id/register';

let collector;
let analytics;
let stack;
let event;

const plain = (attributes) => Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

function spans() {
  return collector.received
    .flatMap(({ body }) => JSON.parse(body).resourceSpans)
    .flatMap(({ resource, scopeSpans }) =>
      scopeSpans
        .flatMap((scope) => scope.spans)
        .map((span) => ({
          ...span,
          attributes: plain(span.attributes),
          service: plain(resource.attributes)['service.name'],
        })),
    );
}

/** From the root down to this span, once every span on the way has arrived. */
function lineage(span, all = spans()) {
  const step = `${span.service}: ${span.name}`;
  if (!span.parentSpanId) return [step];
  const parent = all.find(({ spanId }) => spanId === span.parentSpanId);
  return [...(parent ? lineage(parent, all) : ['missing']), step];
}

const spanOf = (what, matches) => waitUntil(`the span of ${what}`, () => spans().find(matches));

async function register(changes = {}, headers = {}) {
  const requestId = uniqueName('request');
  const answer = await stack.register(event.id, changes, { headers: { 'x-request-id': requestId, ...headers } });
  expect(answer.status).toBe(200);
  const root = () =>
    spanOf(requestId, (span) => span.attributes['gardawan.request_id'] === requestId && !span.parentSpanId);
  return { email: answer.email, requestId, root };
}

async function start(mode, env = {}) {
  [collector, analytics] = await Promise.all([startReceiver(), startReceiver(202)]);
  stack = await startStack({
    mode,
    env: {
      OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
      OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
      OTEL_BSP_SCHEDULE_DELAY: '100',
      ANALYTICS_URL: analytics.url,
      LOG_LEVEL: 'debug',
      RATE_LIMIT: 'on',
      ...env,
    },
  });
  event = await stack.publishEvent({ max_participants: 500 });
}

async function stop() {
  await stack?.stop();
  await Promise.all([collector?.stop(), analytics?.stop()]);
}

describe('web, core and worker as three processes', () => {
  beforeAll(() => start('real'));
  afterAll(stop);

  test('one trace follows a registration from web through core, SQL, the outbox and BullMQ to SMTP', async () => {
    const { root, requestId } = await register();
    const { traceId } = await root();
    const toCore = [`gardawan-web: ${REGISTER}`, 'gardawan-web: POST', `gardawan-core: ${REGISTER}`];

    const smtp = await spanOf('SMTP', (span) => span.traceId === traceId && span.name === 'SMTP send');
    await expect
      .poll(() => lineage(smtp))
      .toEqual([
        ...toCore,
        'gardawan-worker: outbox relay mail',
        'gardawan-worker: process mail',
        'gardawan-worker: SMTP send',
      ]);
    const insert = await spanOf(
      'the insert',
      (span) => span.traceId === traceId && span.attributes['db.query.text']?.includes('insert into outbox'),
    );
    expect(lineage(insert)).toEqual([...toCore, 'gardawan-core: registration batch', 'gardawan-core: SQL WITH']);
    await spanOf('Redis', (span) => span.traceId === traceId && span.attributes['db.system.name'] === 'redis');

    const logged = (process, fields) => expect.poll(process.logs).toContainEqual(expect.objectContaining(fields));
    await logged(stack.web, { request_id: requestId, trace_id: traceId });
    await logged(stack.core, { request_id: requestId, trace_id: traceId });
    await logged(stack.worker, { msg: 'delivery', trace_id: traceId });
  });

  test('a batch and its registrations link to each other, and each mail stays in its own trace', async () => {
    // Holding the event's row makes the crowd queue up behind the first batch.
    const holder = new pg.Client(stack.env.DATABASE_URL);
    await holder.connect();
    await holder.query(`begin; select from events where id = ${event.id} for update`);
    const crowd = Promise.all(Array.from({ length: 8 }, () => register()));
    await waitUntil('the crowd to be let in', async () => (await scrape(stack.web)).gardawan_web_in_flight === 8);
    await waitUntil(
      'a batch to wait',
      async () => (await stack.query('select from pg_locks where not granted')).length,
    );
    await holder.end();
    const roots = await Promise.all((await crowd).map(({ root }) => root()));

    const batch = await spanOf('a batch', (span) => span.name === 'registration batch' && span.links.length > 0);
    expect(batch.links).toHaveLength(Number(batch.attributes['gardawan.batch.size']) - 1);
    for (const link of batch.links) {
      const request = await spanOf('a linked request', (span) => span.spanId === link.spanId);
      expect(request.name).toBe(REGISTER);
      expect(request.traceId).not.toBe(batch.traceId);
      expect(request.links).toMatchObject([{ traceId: batch.traceId, spanId: batch.spanId }]);
    }
    const mailsIn = ({ traceId }) =>
      spans().filter((span) => span.traceId === traceId && span.name === 'SMTP send').length;
    await expect.poll(() => roots.map(mailsIn)).toEqual(roots.map(() => 1));
  });

  test('each call that web hands core in a batch stays in its own trace, down to its mail', async () => {
    const traces = [randomBytes(16).toString('hex'), randomBytes(16).toString('hex')];
    const calls = traces.map((traceId) => ({
      action: 'register',
      headers: { traceparent: `00-${traceId}-00f067aa0ba902b7-01` },
      body: JSON.stringify(registrationBody()),
    }));
    await stack.coreApi(`/api/events/${event.id}/batch`, { body: { calls } });
    for (const traceId of traces) {
      const smtp = await spanOf('SMTP', (span) => span.traceId === traceId && span.name === 'SMTP send');
      await expect.poll(() => lineage(smtp).slice(0, 2)).toEqual(['missing', `gardawan-core: ${REGISTER}`]);
    }
    expect(spans().filter(({ name }) => name.endsWith('/batch'))).toEqual([]);
  });

  test("links to a visitor's own trace, which cannot turn sampling off", async () => {
    const theirs = randomBytes(16).toString('hex');
    const { root } = await register({}, { traceparent: `00-${theirs}-00f067aa0ba902b7-00` });
    const span = await root();
    expect(span.traceId).not.toBe(theirs);
    expect(span.links).toMatchObject([{ traceId: theirs }]);
  });

  test('after a full journey no name, address, phone or token is in a log, span, metric or forwarded beacon', async () => {
    const email = uniqueEmail('zulaikha');
    const person = { business_email: email, mobile_phone: '081299887766', job_title: 'Penjaga' };
    const visitor = { ...person, fullname: 'Zulaikha Pranoto', company_organization: 'PT Rahasia' };
    const view = (url) => stack.api('/api/beacon', { body: { type: 'pageview', url, device: 'desktop' } });

    await stack.api(`/events/${event.slug}?email=${email}`);
    await view(`/events/${event.slug}?email=${email}`);
    await stack.api(`/api/events/${event.id}/check-email?email=${encodeURIComponent(email)}`);
    await register(visitor);
    expect((await stack.register(event.id, visitor)).status).toBe(409);
    const confirm = new URL((await stack.mailbox.waitFor(email)).link('/events/confirm/')).pathname;
    expect((await stack.api(`/api${confirm}`)).status).toBe(200);
    const invite = await waitUntil('the second mail', async () => (await stack.mailbox.to(email))[1]);
    const cancel = new URL(invite.link('/events/cancel/')).pathname;
    for (const link of [confirm, cancel, `${confirm}/`, `${cancel}/more`]) {
      await stack.api(link, { headers: { referer: stack.url + link } });
      await view(link);
    }
    expect((await stack.api(`/api${cancel}`, { body: {} })).status).toBe(200);
    const lead = { ...person, full_name: visitor.fullname, company: 'PT Rahasia', selected_package: 'Orca Security' };
    expect((await stack.api('/api/contact', { body: { ...lead, marketing_opt_in: 1 } })).status).toBe(200);

    // The failures, whose messages quote the address and the row.
    const mistyped = uniqueEmail('zulaikha');
    stack.smtp.script({ refuse: (to) => (to === mistyped ? { code: 550, text: `5.1.1 <${to}> unknown` } : undefined) });
    await register({ ...visitor, business_email: mistyped });
    await spanOf('the refused mail', (span) => span.name === 'SMTP send' && span.status.code === ERROR);
    await stack.query(`alter table leads add constraint refuses_all check (false) not valid`);
    expect((await stack.api('/api/contact', { body: { ...lead, marketing_opt_in: 0 } })).status).toBeGreaterThanOrEqual(
      500,
    );
    await spanOf('the failed insert', (span) => span.name === 'SQL INSERT' && span.status.code === ERROR);
    await spanOf(
      'the failed call',
      (span) => span.name === 'POST /api/contact' && !span.parentSpanId && span.status.code,
    );
    await expect
      .poll(() => stack.output())
      .toMatch(/refuses_all[^]*"outcome":"failed"|"outcome":"failed"[^]*refuses_all/);
    await expect.poll(() => analytics.received).toHaveLength(5);

    const outputs = {
      logs: stack.output(),
      spans: JSON.stringify(collector.received),
      metrics: (await Promise.all(stack.processes.map(metricsText))).join(''),
      beacons: JSON.stringify(analytics.received),
    };
    const tokens = [confirm, cancel].map((link) => link.split('/').at(-1));
    for (const [where, text] of Object.entries(outputs)) {
      expect(text, where).toContain('/events/confirm/:token');
      for (const secret of ['zulaikha', 'Pranoto', '81299887766', 'Rahasia', 'Penjaga', ...tokens]) {
        expect(text.toLowerCase().includes(secret.toLowerCase()), `${secret} in ${where}`).toBe(false);
      }
    }
  });

  test('polling, probes, scrapes and beacons start no trace', () => {
    const roots = spans().filter((span) => !span.parentSpanId);
    expect(roots.length).toBeGreaterThan(10);
    const notARequest = roots.filter(
      ({ name }) => !/^(?:GET|POST) (?:unmatched|\/(?!api\/beacon|metrics|readyz))/.test(name),
    );
    expect(notARequest.map(({ name }) => name)).toEqual([]);
  });

  test('a hanging collector holds up no registration, mail or shutdown', async () => {
    collector.hang();
    const { email } = await register();
    await stack.mailbox.waitFor(email);
    const exits = await Promise.all(stack.processes.map((process) => process.kill('SIGTERM')));
    expect(exits.map(({ code }) => code)).toEqual([0, 0, 0]);
    expect(stack.core.output()).toContain('The last spans were not sent');
  });
});

describe('the embedded default', () => {
  // Longer than any test, so that only stopping can send the spans.
  beforeAll(() => start('embedded', { OTEL_BSP_SCHEDULE_DELAY: '600000', OTEL_SERVICE_NAME: 'site' }));
  afterAll(stop);

  test('traces a registration to its mail, and sends the spans as it stops', async () => {
    const { root, email } = await register();
    await stack.mailbox.waitFor(email);
    expect(spans()).toEqual([]);
    await stack.web.kill('SIGTERM');
    const { traceId } = await root();
    const names = spans().flatMap((span) => (span.traceId === traceId ? `${span.service}: ${span.name}` : []));
    expect(names).toEqual(expect.arrayContaining(['site: registration batch', 'site: SQL WITH', 'site: process mail']));
  });

  test('carries on, and says so, when nothing listens for spans', async () => {
    await collector.stop();
    await stack.web.start({
      OTEL_EXPORTER_OTLP_PROTOCOL: undefined,
      OTEL_BSP_SCHEDULE_DELAY: '100',
      OTEL_EXPORTER_OTLP_TIMEOUT: '200',
    });
    await stack.mailbox.waitFor((await register()).email);
    await expect
      .poll(async () => (await scrape(stack.web))['gardawan_spans_total{outcome="failed"}'])
      .toBeGreaterThan(0);
    await expect.poll(() => stack.output().match(/The trace collector takes no spans/g)).toHaveLength(1);
    await register();
  });
});
