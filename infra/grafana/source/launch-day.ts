import { badAbove, badBelow, type Dashboard, type Panel } from './dashboard.ts';
import { eventPanels } from './event-panels.ts';
import { failedMail, MAIL, mailWaiting, oldestMail, registrationToMail } from './mail-panels.ts';
import {
  CORE_REQUESTS,
  DOOR,
  FAILED,
  PAGES,
  percentile,
  perSecond,
  REGISTRATIONS,
  share,
  total,
  WEB_REQUESTS,
} from './promql.ts';
import { release } from './release.ts';

const ANSWERS = `${WEB_REQUESTS}_count`;
const FORMS = { where: 'room="forms"' };

function answered(title: string, description: string, where: string): Panel {
  return {
    kind: 'figure',
    title,
    description: `${description} The objective is 99.9%.`,
    unit: 'percentunit',
    queries: { answered: `1 - ${share(ANSWERS, FAILED, { where, over: '5m' })}` },
    thresholds: badBelow(0.999, 0.99),
    whenEmpty: 'None lately',
  };
}

function answerTime(title: string, description: string, where: string): Panel {
  return {
    kind: 'chart',
    title,
    description,
    unit: 's',
    queries: {
      median: percentile(50, WEB_REQUESTS, { where }),
      p95: percentile(95, WEB_REQUESTS, { where }),
      p99: percentile(99, WEB_REQUESTS, { where }),
    },
    thresholds: badAbove(0.5, 1),
  };
}

export const launchDay: Dashboard = {
  uid: 'gardawan-launch-day',
  title: 'Launch day',
  description: 'Are visitors getting pages, are registrations succeeding, how many seats are left, is mail going out?',
  from: 'now-30m',
  refresh: '10s',
  selectsEvent: true,
  sections: {
    'At a glance, for the whole site': [
      [
        answered('Pages served', 'Page requests of the last five minutes that got no 5xx.', PAGES),
        answered(
          'Registrations answered',
          'Registrations of the last five minutes that got a seat or a proper refusal, and no 5xx.',
          REGISTRATIONS,
        ),
        mailWaiting,
        oldestMail,
        failedMail,
        release,
      ],
    ],
    'How are the seats going? Only this section follows the Event selector': eventPanels,
    'Are registrations succeeding? All events': [
      [
        {
          kind: 'chart',
          title: 'Registrations by outcome',
          description: 'As core decided them, for events that are over or unknown too.',
          unit: 'reqps',
          queries: { '{{outcome}}': perSecond('gardawan_registrations_total', { by: 'outcome' }) },
        },
        answerTime('Time to register', 'Measured at web. The wait for the commit is included.', REGISTRATIONS),
        {
          kind: 'chart',
          title: 'Turned away by web',
          description:
            'Overload: add web replicas. Many for rate_limit: check TRUST_PROXY, or all look like one client.',
          unit: 'reqps',
          queries: { '{{reason}}': perSecond('gardawan_web_refused_total', { by: 'reason' }) },
        },
      ],
      [
        {
          kind: 'chart',
          title: 'Time in line to register',
          description: 'At web, with the other forms. What cannot be served within MAX_WAIT gets a 503.',
          unit: 's',
          queries: {
            median: percentile(50, 'gardawan_web_wait_seconds', FORMS),
            p95: percentile(95, 'gardawan_web_wait_seconds', FORMS),
          },
          thresholds: badAbove(2.5, 10),
        },
        {
          kind: 'chart',
          title: 'Past a budget',
          description: 'Unverified is a form past its client’s budget, or any at a private event. The rest got a 429.',
          unit: 'reqps',
          queries: {
            '{{outcome}}': perSecond('gardawan_registrations_total', {
              where: 'outcome=~"unverified|client_budget|mailbox_budget"',
              by: 'outcome',
            }),
          },
        },
      ],
    ],
    'Are visitors getting pages?': [
      [
        {
          kind: 'chart',
          title: 'Pages by status',
          description: 'Cached pages are included. 499 is a visitor who left before the answer.',
          unit: 'reqps',
          queries: { '{{status}}': perSecond(ANSWERS, { where: PAGES, by: 'status' }) },
        },
        answerTime('Time to serve a page', 'To the last byte, streamed blocks included.', PAGES),
        {
          kind: 'chart',
          title: 'Processes running',
          description: 'Those that answer Prometheus. A line that ends is a role with no process left.',
          unit: 'short',
          queries: { '{{role}}': total('gardawan_role_running', { by: 'role' }) },
        },
      ],
    ],
    'Is the mail going out? All events': [
      [
        {
          kind: 'chart',
          title: 'Mail by outcome',
          description: 'Sent should follow the registrations. Retry means that the mail server is slow or refusing.',
          unit: 'ops',
          queries: { '{{outcome}}': perSecond('gardawan_delivery_attempts_total', { where: MAIL, by: 'outcome' }) },
        },
        registrationToMail,
        {
          kind: 'chart',
          title: 'Confirmation links used',
          description: 'The proof that mail arrives. Mail sent with no confirmations suggests that it lands in spam.',
          unit: 'reqps',
          queries: { '{{outcome}}': perSecond('gardawan_confirmations_total', { by: 'outcome' }) },
        },
      ],
    ],
    'Is the door working? All events': [
      [
        {
          kind: 'chart',
          title: 'Scans by verdict',
          description: 'As they reach core. A phone that was offline sends all of its own at once.',
          unit: 'ops',
          queries: { '{{verdict}}': perSecond('gardawan_check_ins_total', { by: 'verdict' }) },
        },
        {
          kind: 'chart',
          title: 'Conflicts at the door',
          description: 'People let in twice, or without a seat, by a phone whose list was behind. Over 15 minutes.',
          unit: 'short',
          queries: { conflicts: `900 * ${perSecond('gardawan_check_in_conflicts_total', { over: '15m' })}` },
          thresholds: badAbove(3, 10),
        },
        {
          kind: 'chart',
          title: 'Calls from the door',
          description:
            'Measured at core. An open door screen keeps asking, so silence means that no phone gets through.',
          unit: 'reqps',
          queries: { '{{status}}': perSecond(`${CORE_REQUESTS}_count`, { where: DOOR, by: 'status' }) },
          whenEmpty: 'No door is open',
        },
      ],
    ],
  },
};
