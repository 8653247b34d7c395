import { randomInt, randomUUID } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { projectPath } from '#infra/scripts/project.ts';
import { signIn } from '#tests/harness/console.ts';
import { answers } from '#tests/harness/http.ts';
import { metricsText, scrape } from '#tests/harness/metrics.ts';
import { reservePort } from '#tests/harness/ports.ts';
import { runToEnd, startChild, temporaryDirectory } from '#tests/harness/processes.ts';
import { programOrSkip } from '#tests/harness/program-or-skip.ts';
import { startReceiver } from '#tests/harness/receiver.ts';
import { startStack } from '#tests/harness/stack.ts';
import { uniqueName } from '#tests/harness/visitors.ts';
import { waitUntil } from '#tests/harness/wait.ts';

const CAPACITY = 5000;
const DASHBOARDS = projectPath('infra/grafana/dashboards');
const GRAFANA_VARIABLES = {
  $namespace: '.*',
  $event: '.*',
  $__rate_interval: '5m',
  $__interval: '5m',
  $__range: '30m',
};

const dashboards = readdirSync(DASHBOARDS).map((name) => JSON.parse(readFileSync(path.join(DASHBOARDS, name), 'utf8')));
const queries = dashboards.flatMap(({ panels, annotations }) => [
  ...panels.flatMap(({ title, targets = [] }) =>
    targets.map(({ expr, legendFormat }) => ({ title, expr, legendFormat })),
  ),
  ...annotations.list.map(({ name, expr, textFormat }) => ({ title: name, expr, legendFormat: textFormat })),
]);

let analytics;
let stack;
let event;
let running;
let prometheus;

beforeAll(async () => {
  analytics = await startReceiver(202);
  stack = await startStack({ mode: 'real', console: true, env: { ANALYTICS_URL: analytics.url } });
  // Links count only from the migration on, and some are dated back below.
  await stack.query(`update migrations set applied_at = now() - interval '30 days'`);
  event = await stack.publishEvent({ max_participants: CAPACITY });
  running = await stack.publishEvent({ max_participants: 50 });
});

afterAll(async () => {
  await prometheus?.kill();
  await stack?.stop();
  await analytics?.stop();
});

/** On the committed configuration, with these processes for targets and a quicker clock. */
async function startPrometheus(program) {
  const directory = temporaryDirectory();
  cpSync(projectPath('infra/prometheus'), directory, { recursive: true });
  const file = path.join(directory, 'prometheus.yml');
  const config = parse(readFileSync(file, 'utf8'));
  config.global = { scrape_interval: '1s', scrape_timeout: '1s', evaluation_interval: '1s' };
  const [job] = config.scrape_configs;
  delete job.dns_sd_configs;
  job.static_configs = [
    { targets: stack.processes.map(({ opsUrl }) => new URL(opsUrl).host), labels: { namespace: 'live' } },
  ];
  writeFileSync(file, stringify(config));
  const address = `127.0.0.1:${await reservePort()}`;
  const flags = [`--config.file=${file}`, `--storage.tsdb.path=${directory}/data`, `--web.listen-address=${address}`];
  const child = startChild(program, flags);
  const url = `http://${address}`;
  prometheus = { url, kill: () => child.kill() };
  await child.waitUntilReady(() => answers(`${url}/-/ready`));
}

const filledIn = (expression, chosen) =>
  expression.replaceAll(/\$\w+/g, (name) => ({ ...GRAFANA_VARIABLES, ...chosen })[name]);

/** What Grafana offers in a selector. */
async function optionsOf({ query }) {
  const [, series, label] = /^label_values\((.+), (\w+)\)$/.exec(filledIn(query));
  const match = new URLSearchParams({ 'match[]': series });
  const answer = await fetch(`${prometheus.url}/api/v1/label/${label}/values?${match}`);
  return new Set((await answer.json()).data);
}

async function run(expression, chosen) {
  const query = filledIn(expression, chosen);
  const answer = await (await fetch(`${prometheus.url}/api/v1/query?${new URLSearchParams({ query })}`)).json();
  if (answer.status !== 'success') throw new Error(`${answer.error} in ${query}`);
  return answer.data.result.map(({ metric, value }) => ({ labels: metric, value: Number(value[1]) }));
}

async function hasData({ expr, legendFormat }) {
  const series = await run(expr);
  const named = [...legendFormat.matchAll(/{{(\w+)}}/g)].map((match) => match[1]);
  return (
    series.length > 0 &&
    series.every(({ labels, value }) => Number.isFinite(value) && named.every((name) => labels[name]))
  );
}

async function panelValues(title, $event = event.slug) {
  return (await run(queries.find((query) => query.title === title).expr, { $event })).map(({ value }) => value);
}

async function visitAndRegister() {
  const page = { url: `/events/${event.slug}`, device: 'mobile' };
  await stack.api(page.url);
  await fetch(stack.consoleUrl);
  await stack.api(`/events/${uniqueName('unknown')}`);
  await stack.api('/api/beacon', { body: { type: 'pageview', ...page } });
  const vitals = { LCP: 1900, INP: 80, CLS: 0.02, FCP: 900, TTFB: 200 };
  await stack.api('/api/beacon', { body: { type: 'vitals', ...page, vitals } });
  const { status, email } = await stack.register(event.id);
  expect(status).toBe(200);
  expect((await stack.register(event.id, { business_email: email })).status).toBe(409);
  await stack.mailbox.waitFor(email);
}

/** A guest confirms, the event begins, and two phones that were offline both let them in. */
async function openTheDoor() {
  const { email, body } = await stack.register(running.id);
  await stack.mailbox.waitFor(email);
  const admin = await signIn(stack, 'admin');
  expect((await admin.call('POST', `/guests/${body.registration_id}/confirm`, {})).status).toBe(200);
  await stack.query(
    `update events set event_date = now() - interval '1 minute', registration_deadline = now() - interval '1 hour' where id = $1`,
    [running.id],
  );
  const entry = () => ({
    type: 'entry',
    id: randomUUID(),
    guest_id: body.registration_id,
    at: new Date(),
    admitted: true,
  });
  const scans = [entry(), entry(), { ...entry(), admitted: false }];
  expect((await admin.call('POST', `/events/${running.slug}/door/scans`, { scans })).status).toBe(200);
  expect((await admin.call('POST', '/sign-in/link', { token: 'mistyped' })).status).toBe(404);
  return admin;
}

test('every panel, selector and annotation has data in a real Prometheus, and the registrations add up', async (context) => {
  await startPrometheus(await programOrSkip(context, 'prometheus'));
  const admin = await openTheDoor();
  let sent = 0;
  await waitUntil('Prometheus to scrape', async () => (await run('up == 1')).length === stack.processes.length);
  let empty = queries;
  async function driveAndListEmptyPanels() {
    await visitAndRegister();
    sent += 1;
    await admin.call('GET', `/events/${running.slug}/door`);
    await stack.query(`update outbox set finished_at = now() - interval '11 minutes' where status = 'sent'`);
    const filled = await Promise.all(empty.map(hasData));
    empty = empty.filter((_, index) => !filled[index]);
    return empty.map(({ title }) => title);
  }
  await expect.poll(driveAndListEmptyPanels, { timeout: 90_000, interval: 500 }).toEqual([]);
  expect(queries.length).toBeGreaterThan(60);

  await expect.poll(() => panelValues('Seats taken')).toEqual([sent]);
  await expect.poll(() => panelValues('Seats left')).toEqual([CAPACITY - sent]);
  await expect.poll(() => panelValues('Mail waiting')).toEqual([0]);
  await expect.poll(() => panelValues('Registrations answered')).toEqual([1]);
  const counted = async (series) => (await run(`sum(${series})`))[0]?.value;
  await expect.poll(() => counted('gardawan_registrations_total{outcome="pending"}')).toBe(sent + 1);
  await expect.poll(() => counted('gardawan_registrations_total{outcome="duplicate"}')).toBe(sent);
  const duplicatesAt = ({ slug }) =>
    counted(`gardawan_event_registration_outcomes_total{event="${slug}",outcome="duplicate"}`);
  await expect.poll(() => Promise.all([event, running].map(duplicatesAt))).toEqual([sent, 0]);
  await expect.poll(() => counted('gardawan_delivery_delay_seconds_count{kind="confirm"}')).toBe(sent + 1);
  await expect.poll(() => counted('gardawan_page_views_total')).toBe(sent);
  await expect.poll(() => counted('gardawan_check_ins_total{verdict="already_in"}')).toBe(2);
  await expect.poll(() => counted('gardawan_check_in_conflicts_total')).toBe(1);
  await expect.poll(() => counted('gardawan_sign_ins_total{step="open_link",outcome="ok"}')).toBe(1);
  await expect.poll(() => counted('gardawan_sign_ins_total{outcome="link_unknown"}')).toBe(1);

  const selectors = dashboards.flatMap(({ templating }) => templating.list).filter(({ type }) => type === 'query');
  const offered = { namespace: ['live'], event: [event.slug, running.slug] };
  for (const selector of selectors) expect(await optionsOf(selector)).toEqual(new Set(offered[selector.name]));
  expect(selectors.map(({ name }) => name)).toContain('event');
  await expect.poll(() => panelValues('Seats taken', '.*')).toEqual([sent + 1]);
  await expect.poll(() => panelValues('Attended', running.slug)).toEqual([1]);
  await expect.poll(() => panelValues('Attended')).toEqual([0]);
  await expect.poll(() => panelValues('Links opened')).toEqual([0]);

  const { version } = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));
  const deploys = await run(queries.find(({ title }) => title === 'Deploys').expr);
  expect(deploys.map(({ labels }) => labels)).toEqual([
    { namespace: 'live', version, revision: expect.not.stringMatching('unbuilt') },
  ]);
  await expect.poll(() => panelValues('Processes by release')).toEqual([stack.processes.length]);

  const rules = readdirSync(projectPath('infra/prometheus/rules')).map((name) =>
    readFileSync(projectPath('infra/prometheus/rules', name), 'utf8'),
  );
  const read = new Set(rules.join('').match(/(?<![:\w])gardawan_\w+/g));
  for (const metric of read)
    await expect.poll(() => run(metric), { message: `the rules read ${metric}` }).not.toEqual([]);
  const objectives = async () =>
    (await run('objective:gardawan_budget_burn:rate6h')).map(({ labels }) => labels.objective);
  await expect.poll(async () => (await objectives()).toSorted()).toEqual(['pages', 'registrations']);
  await prometheus.kill();
});

test('promtool finds no fault in the metrics of any role', async (context) => {
  const promtool = await programOrSkip(context, 'promtool');
  for (const process of stack.processes) {
    const { code, stderr } = await runToEnd(promtool, ['check', 'metrics'], { input: await metricsText(process) });
    expect(code, stderr).toBe(0);
  }
});

test('a thousand unknown paths and events add no series', async () => {
  async function probe() {
    const name = uniqueName('x');
    await Promise.all([
      ...[`/${name}`, `/api/${name}`, `/assets/${name}.js`, `/a/${name}?${name}=1`].map((url) => stack.api(url)),
      stack.api(`/api/events/${name}`),
      stack.coreApi(`/api/${name}`),
      stack.register(randomInt(1000, 1_000_000)),
      stack.api('/api/beacon', { body: { type: 'pageview', url: `/${name}`, device: 'mobile' } }),
    ]);
  }
  const allSeries = async () =>
    (await Promise.all(stack.processes.map(scrape)))
      .flatMap(Object.keys)
      .filter((name) => name.startsWith('gardawan_'));
  await probe();
  await probe();
  const before = await allSeries();
  for (let round = 0; round < 170; round += 1) await probe();
  expect((await allSeries()).filter((name) => !before.includes(name))).toEqual([]);
});

test('core reports the backlog while no worker runs', async () => {
  await stack.worker.kill();
  await Promise.all([stack.register(event.id), stack.register(event.id)]);
  const metrics = await scrape(stack.core);
  expect(metrics['gardawan_outbox_pending{channel="mail"}']).toBe(2);
  expect(metrics['gardawan_outbox_oldest_pending_seconds{channel="mail"}']).toBeGreaterThan(0);
});
