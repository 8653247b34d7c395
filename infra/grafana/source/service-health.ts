import { badAbove, badBelow, type Dashboard, type Panel } from './dashboard.ts';
import {
  CONSOLE_REQUESTS,
  CORE_CALLS,
  CORE_REQUESTS,
  FAILED,
  highest,
  ofOurProcesses,
  percentile,
  perSecond,
  series,
  share,
  total,
  WEB_REQUESTS,
} from './promql.ts';
import { release } from './release.ts';

function reachable(title: string, description: string, gauge: string, whenEmpty?: string): Panel {
  const queries = { reachable: `avg(${series(gauge)})` };
  return { kind: 'figure', title, description, unit: 'percentunit', queries, thresholds: badBelow(1, 0.5), whenEmpty };
}

function rateErrorsDuration(role: string, histogram: string): Panel[] {
  const by = 'route';
  return [
    {
      kind: 'chart',
      title: `Requests to ${role}`,
      description: 'By route template. Every unknown path counts as unmatched.',
      unit: 'reqps',
      queries: { '{{route}}': perSecond(`${histogram}_count`, { by }) },
    },
    {
      kind: 'chart',
      title: `Errors from ${role}`,
      description: 'The share of answers on each route that are 5xx.',
      unit: 'percentunit',
      queries: { '{{route}}': share(`${histogram}_count`, FAILED, { by }) },
      thresholds: badAbove(0.001, 0.01),
    },
    {
      kind: 'chart',
      title: `Time in ${role}, p95`,
      description: 'From the arrival of a request to the end of its answer.',
      unit: 's',
      queries: { '{{route}}': percentile(95, histogram, { by }) },
      thresholds: badAbove(0.5, 1),
    },
  ];
}

function cacheAnswers(cache: string, description: string): Panel {
  const slice = { where: `cache="${cache}"`, by: 'result' };
  const queries = { '{{result}}': perSecond('gardawan_web_cache_answers_total', slice) };
  return { kind: 'chart', title: `Answers from the ${cache} cache`, description, unit: 'ops', queries };
}

const signIns = (where: string, by: string): string =>
  `900 * ${perSecond('gardawan_sign_ins_total', { where, by, over: '15m' })}`;

export const serviceHealth: Dashboard = {
  uid: 'gardawan-service-health',
  title: 'Service health',
  description: 'Rate, errors and duration for web and core, and what they depend on.',
  from: 'now-3h',
  refresh: '30s',
  sections: {
    Objectives: [
      [
        {
          kind: 'figure',
          title: 'Error budget burn, last hour',
          description: 'At 1 the budget of the 99.9% objective lasts exactly 30 days. Needs the recording rules.',
          unit: 'short',
          queries: { '{{objective}}': highest('objective:gardawan_budget_burn:rate1h', { by: 'objective' }) },
          thresholds: badAbove(1, 14.4),
          whenEmpty: 'No traffic',
        },
        reachable('Core reachable', 'Web processes whose latest call to core went well.', 'gardawan_web_core_up'),
        reachable('Database reachable', 'Core processes that PostgreSQL answers.', 'gardawan_database_up'),
        reachable('Redis reachable', 'Web processes that Redis answers.', 'gardawan_web_redis_up', 'Not in use'),
      ],
      [release],
    ],
    Web: [
      rateErrorsDuration('web', WEB_REQUESTS),
      [
        cacheAnswers('page', 'Finished pages, in each process. Stale ones are served while a new one is rendered.'),
        cacheAnswers('data', "Core's answers. Mostly stale means that core is down or slow."),
        {
          kind: 'chart',
          title: 'Time to the shell, p95',
          description: 'From the start of a render, its data included, to its first flush.',
          unit: 's',
          queries: { '{{route}}': percentile(95, 'gardawan_web_ssr_shell_seconds', { by: 'route' }) },
          thresholds: badAbove(0.25, 1),
        },
      ],
      [
        {
          kind: 'chart',
          title: 'Calls to core',
          description: 'Refused is a 4xx, such as a full event. Error, timeout and unreachable are faults.',
          unit: 'reqps',
          queries: { '{{outcome}}': perSecond(`${CORE_CALLS}_count`, { by: 'outcome' }) },
        },
        {
          kind: 'chart',
          title: 'Time of calls to core, p95',
          description: "As web sees it. What exceeds core's own time is the network or a busy process.",
          unit: 's',
          queries: { '{{call}}': percentile(95, CORE_CALLS, { by: 'call' }) },
        },
        {
          kind: 'chart',
          title: 'Requests in hand',
          description:
            'Those that no cache could answer. Past MAX_IN_FLIGHT in one room, 256 by default, they wait in line.',
          unit: 'short',
          queries: { '{{instance}}': series('gardawan_web_in_flight') },
          thresholds: badAbove(192, 256),
        },
      ],
      [
        {
          kind: 'chart',
          title: 'Waiting in line',
          description: 'A burst drains within seconds. A line that stays means that web or core needs more replicas.',
          unit: 'short',
          queries: { '{{room}}': total('gardawan_web_waiting', { by: 'room' }) },
        },
        {
          kind: 'chart',
          title: 'Time in line, p95',
          description: 'What cannot be served within MAX_WAIT, 10 s by default, gets a 503.',
          unit: 's',
          queries: { '{{room}}': percentile(95, 'gardawan_web_wait_seconds', { by: 'room' }) },
          thresholds: badAbove(2.5, 10),
        },
      ],
    ],
    Console: [
      rateErrorsDuration('the console', CONSOLE_REQUESTS),
      [
        {
          kind: 'chart',
          title: 'Sign-ins',
          description: 'Over 15 minutes. Asking for a link counts whether or not the address is on the staff.',
          unit: 'short',
          queries: { '{{step}}': signIns('outcome="ok"', 'step') },
        },
        {
          kind: 'chart',
          title: 'Sign-in failures',
          description: 'Over 15 minutes. A link that is used or expired is link_unknown. Only error is our fault.',
          unit: 'short',
          queries: { '{{outcome}}': signIns('outcome!="ok"', 'outcome') },
        },
      ],
    ],
    Core: [
      rateErrorsDuration('core', CORE_REQUESTS),
      [
        {
          kind: 'chart',
          title: 'Registrations per batch',
          description: 'A batch is whatever arrived during the last commit, so it grows under a rush, up to 500.',
          unit: 'short',
          queries: {
            mean: `${perSecond('gardawan_registration_batch_size_sum')} / (${perSecond('gardawan_registration_batch_size_count')} > 0)`,
            p99: percentile(99, 'gardawan_registration_batch_size'),
          },
        },
        {
          kind: 'chart',
          title: 'Database connections',
          description: 'Core and worker together. Callers that stay waiting mean a slow database or a small pool.',
          unit: 'short',
          queries: { '{{state}}': total('gardawan_database_connections', { by: 'state' }) },
        },
      ],
    ],
    Processes: [
      [
        {
          kind: 'chart',
          title: 'Event-loop delay, p99',
          description: 'How long work waits for its turn. An idle process shows about 10 ms, the step of the timer.',
          unit: 's',
          queries: { '{{instance}}': ofOurProcesses('nodejs_eventloop_lag_p99_seconds') },
          thresholds: badAbove(0.1, 0.5),
        },
        {
          kind: 'chart',
          title: 'Processor',
          description: 'Of one core, which is about all that a process can use. Add replicas near the line.',
          unit: 'percentunit',
          queries: { '{{instance}}': ofOurProcesses('rate(process_cpu_seconds_total[$__rate_interval])') },
          thresholds: badAbove(0.7, 0.9),
        },
        {
          kind: 'chart',
          title: 'Memory',
          description: 'Resident. Every cache is bounded, so it should level off.',
          unit: 'bytes',
          queries: { '{{instance}}': ofOurProcesses('process_resident_memory_bytes') },
        },
      ],
    ],
  },
};
