import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { projectPath } from '#infra/scripts/project.ts';
import { runToEnd, temporaryDirectory } from '#tests/harness/processes.ts';
import { programOrSkip } from '#tests/harness/program-or-skip.ts';

const RULES = projectPath('infra/prometheus/rules');
const ruleFiles = readdirSync(RULES).map((name) => path.join(RULES, name));
const alerts = ruleFiles
  .flatMap((file) => parse(readFileSync(file, 'utf8')).groups)
  .flatMap((group) => group.rules)
  .filter((rule) => rule.alert);

// Series have a sample a minute, and alerts are looked at after the last.
const MINUTES = 40;
const perMinute = (count) => `0+${count}x${MINUTES}`;
const steady = (value) => `${value}x${MINUTES}`;

const requests = (method, route, status) =>
  `gardawan_web_request_duration_seconds_count{method="${method}",route="${route}",status="${status}"}`;
const page = (status) => requests('GET', '/events/:slug', status);
const register = (status) => requests('POST', '/api/events/:id/register', status);
const withinASecond = (le) =>
  `gardawan_web_request_duration_seconds_bucket{method="GET",route="/events/:slug",status="200",le="${le}"}`;
const calls = (outcome) => `gardawan_web_core_call_duration_seconds_count{call="register",outcome="${outcome}"}`;
const mails = (outcome) => `gardawan_delivery_attempts_total{channel="mail",outcome="${outcome}"}`;
const oldest = (channel) => `gardawan_outbox_oldest_pending_seconds{channel="${channel}"}`;
const pending = (pod) => `gardawan_outbox_pending{channel="mail",pod="${pod}"}`;
const worker = (pod) => `gardawan_role_running{role="worker",pod="${pod}"}`;
const bypassed = 'gardawan_queue_bypassed{channel="mail"}';
const failedWebhooks = (pod) => `gardawan_outbox_failed{channel="webhook",pod="${pod}"}`;

const SITUATIONS = {
  GardawanBudgetBurningFast: {
    fires: {
      '2% of pages fail': { [page(200)]: perMinute(980), [page(503)]: perMinute(20) },
      'registrations fail among many good pages': { [page(200)]: perMinute(90_000), [register(503)]: perMinute(2) },
      'forms without JavaScript fail': { [requests('POST', '/events/:slug', 503)]: perMinute(2) },
      'one installation fails beside a busy one': {
        [page(500).replace('{', '{namespace="staging",')]: perMinute(5),
        [page(200).replace('{', '{namespace="live",')]: perMinute(90_000),
      },
    },
    quiet: {
      '1% of pages fail': { [page(200)]: perMinute(990), [page(503)]: perMinute(10) },
      'the event is full': { [register(409)]: perMinute(5000) },
      'one page fails on a quiet night': { [page(200)]: perMinute(1), [page(500)]: '0x36 1x3' },
      'the outage has ended': { [page(200)]: perMinute(100), [page(503)]: '0+100x20 2000x19' },
      'only pictures fail': { [page(200)]: perMinute(9), [requests('GET', '/media/:id/:file', 503)]: perMinute(50) },
    },
  },
  GardawanBudgetBurningSlowly: {
    fires: { '1% of pages fail': { [page(200)]: perMinute(990), [page(503)]: perMinute(10) } },
    quiet: { '0.3% of pages fail': { [page(200)]: perMinute(997), [page(503)]: perMinute(3) } },
  },
  GardawanPagesSlow: {
    fires: {
      'a tenth take over a second': { [page(200)]: perMinute(100), [withinASecond('1')]: perMinute(90) },
      'Prometheus 3 has rewritten the bound': { [page(200)]: perMinute(100), [withinASecond('1.0')]: perMinute(90) },
    },
    quiet: {
      'few take over a second': { [page(200)]: perMinute(100), [withinASecond('1')]: perMinute(98) },
      'there is hardly a visitor': { [page(200)]: perMinute(2), [withinASecond('1')]: perMinute(1) },
    },
  },
  GardawanSheddingLoad: {
    fires: { 'web keeps refusing': { 'gardawan_web_refused_total{reason="overload"}': perMinute(30) } },
    quiet: {
      'one burst was refused': { 'gardawan_web_refused_total{reason="overload"}': '0x38 500x1' },
      'a client is over its limit': { 'gardawan_web_refused_total{reason="rate_limit"}': perMinute(30) },
    },
  },
  GardawanRoleDown: {
    fires: { 'the only worker is gone': { [worker('a')]: '1x30 stale' } },
    quiet: {
      'a new worker replaced it': { [worker('a')]: '1x30 stale', [worker('b')]: '_x31 1x9' },
      'the site only ever ran web': { 'gardawan_role_running{role="web"}': steady(1) },
    },
  },
  GardawanCoreUnreachable: {
    fires: { 'calls time out': { [calls('ok')]: steady(900), [calls('timeout')]: perMinute(40) } },
    quiet: {
      'core refuses a crowd': { [calls('refused')]: perMinute(900), [calls('unreachable')]: perMinute(1) },
      'the last call, long ago, failed': { [calls('ok')]: steady(9), [calls('unreachable')]: '0x20 1x19' },
    },
  },
  GardawanDatabaseUnreachable: {
    fires: { 'no core reaches it': { gardawan_database_up: '1x35 0x4' } },
    quiet: {
      'one core does': { 'gardawan_database_up{pod="a"}': steady(0), 'gardawan_database_up{pod="b"}': steady(1) },
    },
  },
  GardawanRedisUnreachable: {
    fires: { 'it stays away': { gardawan_web_redis_up: '1x30 0x9' } },
    quiet: { 'it is restarting': { gardawan_web_redis_up: '1x38 0x1' } },
  },
  GardawanQueueUnreachable: {
    fires: { 'it cannot be counted': { 'gardawan_queue_depth{channel="mail"}': steady(-1) } },
    quiet: { 'it is empty': { 'gardawan_queue_depth{channel="mail"}': steady(0) } },
  },
  GardawanQueueRefusingWrites: {
    fires: {
      'Redis stays read-only': { [bypassed]: '0x30 1x9', 'gardawan_queue_depth{channel="mail"}': steady(0) },
      'Redis is full most of the time': { [bypassed]: '0x28 1 1 1 0 1 1 1 0 1 1 1 1' },
    },
    quiet: {
      'a failover took a minute': { [bypassed]: '0x37 1 0 0' },
      'it is unreachable, which has its own alert': {
        [bypassed]: steady(1),
        'gardawan_queue_depth{channel="mail"}': steady(-1),
      },
    },
  },
  GardawanMailBacklog: {
    fires: { 'nothing goes out': { [oldest('mail')]: perMinute(60), [pending('a')]: perMinute(3) } },
    quiet: {
      'a rush is being worked off': { [oldest('mail')]: steady(90), [pending('a')]: steady(4000) },
      'two cores report the same three mails': {
        [oldest('mail')]: perMinute(60),
        [pending('a')]: steady(3),
        [pending('b')]: steady(3),
      },
    },
  },
  GardawanDeliveryOverdue: {
    fires: { 'one webhook never goes': { [oldest('webhook')]: perMinute(60) } },
    quiet: { 'a mail is greylisted': { [oldest('mail')]: '0x25 0+60x14' } },
  },
  GardawanDeliveriesFailed: {
    fires: { 'one more has failed': { [failedWebhooks('a')]: '3x35 4x4' } },
    quiet: {
      'a new core reports old failures': { [failedWebhooks('a')]: '3x30 stale', [failedWebhooks('b')]: '_x31 3x9' },
      'they have been retried': { [failedWebhooks('a')]: '0x10 4x20 0x8' },
    },
  },
  GardawanMailBeingRefused: {
    fires: { 'half is refused': { [mails('sent')]: perMinute(10), [mails('failed')]: perMinute(10) } },
    quiet: {
      'a rush brings mistyped addresses': { [mails('sent')]: perMinute(200), [mails('failed')]: perMinute(4) },
      'the only registrant mistyped': { [mails('sent')]: steady(0), [mails('failed')]: '0x34 1x5' },
    },
  },
};

function ruleTest(alert, name, series, firing) {
  return {
    name: `${alert} when ${name}`,
    interval: '1m',
    input_series: Object.entries(series).map(([selector, values]) => ({ series: selector, values })),
    promql_expr_test: [
      {
        expr: `count(ALERTS{alertname="${alert}",alertstate="firing"}) or vector(0)`,
        eval_time: `${MINUTES}m`,
        exp_samples: [{ labels: '{}', value: firing }],
      },
    ],
  };
}

test.for(alerts.map((rule) => rule.alert))(
  '%s fires when it should, and is quiet otherwise',
  async (alert, context) => {
    const promtool = await programOrSkip(context, 'promtool');
    const { fires, quiet } = SITUATIONS[alert];
    const tests = [
      ...Object.entries(fires).map(([name, series]) => ruleTest(alert, name, series, 1)),
      ...Object.entries(quiet).map(([name, series]) => ruleTest(alert, name, series, 0)),
    ];
    const file = path.join(temporaryDirectory(), 'test.yml');
    writeFileSync(file, stringify({ rule_files: ruleFiles, evaluation_interval: '1m', tests }));
    const { code, stdout, stderr } = await runToEnd(promtool, ['test', 'rules', file]);
    expect(code, stdout + stderr).toBe(0);
  },
);

test('Prometheus accepts the scrape configuration and the rules', async (context) => {
  const promtool = await programOrSkip(context, 'promtool');
  const { code, stdout, stderr } = await runToEnd(promtool, ['check', 'config', `${RULES}/../prometheus.yml`]);
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toContain(`${ruleFiles.length} rule files found`);
});

test('each alert links to a section of the runbook that names it', () => {
  const sections = readFileSync(projectPath('docs/runbook.md'), 'utf8').split(/^## /m);
  const linkTo = (section) => `docs/runbook.md#${section.split('\n')[0].toLowerCase().replaceAll(' ', '-')}`;
  for (const { alert, annotations } of alerts) {
    expect(sections.find((section) => linkTo(section) === annotations.runbook_url)).toContain(alert);
  }
});
