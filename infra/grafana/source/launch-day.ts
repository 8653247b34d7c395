import { badAbove, badBelow, type Dashboard, type Panel } from './dashboard.ts';
import { failedMail, MAIL, mailWaiting, oldestMail, registrationToMail } from './mail-panels.ts';
import { FAILED, highest, PAGES, percentile, perSecond, REGISTRATIONS, share, total, WEB_REQUESTS } from './promql.ts';

const ANSWERS = `${WEB_REQUESTS}_count`;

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
  sections: {
    'At a glance': [
      [
        answered('Pages served', 'Page requests of the last five minutes that got no 5xx.', PAGES),
        answered(
          'Registrations answered',
          'Registrations of the last five minutes that got a seat or a proper refusal, and no 5xx.',
          REGISTRATIONS,
        ),
        {
          kind: 'figure',
          title: 'Seats taken',
          description: 'Held or confirmed, over all open events. Exact: it is read from the database.',
          unit: 'locale',
          queries: { taken: `sum(${highest('gardawan_event_seats_taken', { by: 'namespace, event' })})` },
          whenEmpty: 'No open event',
        },
        mailWaiting,
        oldestMail,
        failedMail,
      ],
    ],
    'How many seats are left?': [
      [
        {
          kind: 'bars',
          title: 'Seats left',
          description: 'For each open event that has a limit. A lapsed hold or a cancellation gives its seat back.',
          unit: 'locale',
          queries: { '{{event}}': highest('gardawan_event_seats_left', { by: 'event' }) },
          thresholds: badBelow(10, 1),
          whenEmpty: 'No open event has a limit',
        },
        {
          kind: 'chart',
          title: 'Seats taken by event',
          description: 'The slope is how fast each event is filling.',
          unit: 'locale',
          queries: { '{{event}}': highest('gardawan_event_seats_taken', { by: 'event' }) },
        },
      ],
    ],
    'Are registrations succeeding?': [
      [
        {
          kind: 'chart',
          title: 'Registrations by outcome',
          description: 'As core decided them. Pending holds a seat, repeated is a retry, and only error is our fault.',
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
    'Is the mail going out?': [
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
  },
};
