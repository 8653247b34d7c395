import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { DEPLOYS } from '#infra/grafana/source/release.ts';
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
const links = (opened, unopened, labels = 'event="day"') => ({
  [`gardawan_event_recent_links{${labels},link="opened"}`]: opened,
  [`gardawan_event_recent_links{${labels},link="unopened"}`]: unopened,
});
const atBudget = (pod) => `gardawan_event_clients_at_budget{event="day",pod="${pod}"}`;
const inLine = (all, briefly) => ({
  'gardawan_web_wait_seconds_count{room="forms"}': all,
  'gardawan_web_wait_seconds_bucket{room="forms",le="2.5"}': briefly,
});
const build = (revision, pod) => `gardawan_build_info{version="1.0.0",revision="${revision}",instance="${pod}"}`;
const running = (pod) => `gardawan_role_running{role="worker",instance="${pod}"}`;
const signIns = (step, outcome) => `gardawan_sign_ins_total{step="${step}",outcome="${outcome}"}`;
const door = (status, route = '/operator/events/:slug/door/scans') =>
  `gardawan_core_request_duration_seconds_count{route="${route}",status="${status}"}`;

const SITUATIONS = {
  GardawanFewConfirmations: {
    fires: {
      'two of 44 have confirmed, four minutes after core first counts them': links('0x35 2x4', '0x35 42x4'),
      'another event is doing well': { ...links(steady(2), steady(42)), ...links(steady(48), steady(2), 'event="b"') },
    },
    quiet: {
      'no link is old enough to count': links(steady(0), steady(0)),
      'half have confirmed': links(steady(25), steady(25)),
      'two cores report the same tiny event': {
        ...links(steady(1), steady(11), 'event="day",pod="a"'),
        ...links(steady(1), steady(11), 'event="day",pod="b"'),
      },
      'the links were sent again and opened': links('2x30 30x9', '42x30 14x9'),
    },
  },
  GardawanSeatsHoarded: {
    fires: { 'four clients keep theirs': { [atBudget('a')]: '0x20 4x19' } },
    quiet: {
      'two cores report the same two offices': { [atBudget('a')]: steady(2), [atBudget('b')]: steady(2) },
      'three offices have only just registered': { [atBudget('a')]: '0x30 3x9' },
    },
  },
  GardawanRegistrationsLimited: {
    fires: { 'all look like one client': { [register(200)]: perMinute(30), [register(429)]: perMinute(60) } },
    quiet: {
      'a rush has a few': { [register(200)]: perMinute(900), [register(429)]: perMinute(60) },
      'one person keeps trying': { [register(429)]: perMinute(2) },
      'a script tried once': { [register(429)]: '0x35 900x4' },
    },
  },
  GardawanLongWaitInLine: {
    fires: { 'a third wait long': inLine(perMinute(900), perMinute(600)) },
    quiet: {
      'few wait long': inLine(perMinute(900), perMinute(880)),
      'an opening brought one burst': inLine('0+100x36 8700+100x3', '0+100x36 4700+100x3'),
      'there is hardly a request': inLine(perMinute(4), perMinute(2)),
    },
  },
  GardawanReleasesMixed: {
    fires: {
      'one pod was left behind': { [build('old', 'a')]: steady(1), [build('new', 'b')]: '_x5 1x35' },
      'that pod has no build metric': {
        [running('a')]: steady(1),
        [running('b')]: steady(1),
        [build('new', 'b')]: steady(1),
      },
    },
    quiet: {
      'a deploy is under way': { [build('old', 'a')]: steady(1), [build('new', 'b')]: '_x30 1x10' },
      'two pods run one release': {
        [running('a')]: steady(1),
        [build('new', 'a')]: steady(1),
        [build('new', 'b')]: steady(1),
      },
    },
  },
  GardawanSingleSignOnFailing: {
    fires: {
      'the secret has expired': {
        [signIns('start_sso', 'ok')]: perMinute(1),
        [signIns('finish_sso', 'ok')]: steady(70),
        [signIns('finish_sso', 'issuer_failed')]: perMinute(1),
      },
      'the issuer is away': { [signIns('start_sso', 'issuer_failed')]: '0x34 4x5' },
    },
    quiet: {
      'others get in': {
        [signIns('finish_sso', 'ok')]: '0x35 1x4',
        [signIns('finish_sso', 'issuer_failed')]: perMinute(1),
      },
      'one person turned back': { [signIns('finish_sso', 'issuer_failed')]: '0x34 1x5' },
    },
  },
  GardawanSignInsRefused: {
    fires: {
      'links are being guessed': { [signIns('open_link', 'link_unknown')]: perMinute(20) },
      'a network is at its limit': { [signIns('ask_for_link', 'client_rate')]: '0x37 40x2' },
    },
    quiet: {
      'volunteers sign in, a few with old links': {
        [signIns('open_link', 'ok')]: perMinute(9),
        [signIns('open_link', 'link_unknown')]: perMinute(1),
      },
    },
  },
  GardawanDoorFailing: {
    fires: { 'scans fail': { [door(200)]: perMinute(40), [door(503)]: perMinute(20) } },
    quiet: {
      'a few fail at a busy door': { [door(200)]: perMinute(400), [door(503)]: perMinute(2) },
      'the door has closed': { [door(403)]: perMinute(40) },
      'another route fails': { [door(200)]: perMinute(40), [door(500, '/operator/leads')]: perMinute(20) },
    },
  },
  GardawanDoorConflicts: {
    fires: { 'a phone comes back with a dozen': { gardawan_check_in_conflicts_total: '0x37 12x2' } },
    quiet: {
      'there are a few': { gardawan_check_in_conflicts_total: '0x37 3x2' },
      'they were half an hour ago': { gardawan_check_in_conflicts_total: '0x9 40x30' },
    },
  },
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

const inputOf = (series) => Object.entries(series).map(([selector, values]) => ({ series: selector, values }));

async function expectToPass(context, tests) {
  const promtool = await programOrSkip(context, 'promtool');
  const file = path.join(temporaryDirectory(), 'test.yml');
  writeFileSync(file, stringify({ rule_files: ruleFiles, evaluation_interval: '1m', tests }));
  const { code, stdout, stderr } = await runToEnd(promtool, ['test', 'rules', file]);
  expect(code, stdout + stderr).toBe(0);
}

function ruleTest(alert, name, series, firing) {
  return {
    name: `${alert} when ${name}`,
    interval: '1m',
    input_series: inputOf(series),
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
    const { fires, quiet } = SITUATIONS[alert];
    const tests = [
      ...Object.entries(fires).map(([name, series]) => ruleTest(alert, name, series, 1)),
      ...Object.entries(quiet).map(([name, series]) => ruleTest(alert, name, series, 0)),
    ];
    await expectToPass(context, tests);
  },
);

test('a deploy and a rollback are each marked once, and a restart or a new replica is not', async (context) => {
  const expr = DEPLOYS.replaceAll('$namespace', '.*').replaceAll('$__interval', '1m');
  const marks = { 10: 'new', 30: 'old' };
  const pods = {
    [build('old', 'a')]: '1x11 stale',
    [build('new', 'b')]: '_x10 1x9 stale',
    [build('new', 'restarted')]: '_x22 1x9 stale',
    [build('new', 'added')]: '_x25 1x6 stale',
    [build('old', 'c')]: '_x30 1x10',
  };
  const minutes = Array.from({ length: MINUTES }, (_, index) => index + 1);
  const checks = minutes.map((minute) => ({
    expr,
    // Between two samples, since Prometheus 2 and 3 differ over one on the edge of a window.
    eval_time: `${minute}m30s`,
    exp_samples: minute in marks ? [{ labels: `{version="1.0.0",revision="${marks[minute]}"}`, value: 1 }] : [],
  }));
  await expectToPass(context, [{ interval: '1m', input_series: inputOf(pods), promql_expr_test: checks }]);
});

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
