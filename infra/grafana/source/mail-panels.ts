import { badAbove, type Panel } from './dashboard.ts';
import { DELIVERY_DELAY, highest, percentile } from './promql.ts';

export const MAIL = 'channel="mail"';
const CONFIRMATIONS = { where: 'kind="confirm"' };

export const mailWaiting: Panel = {
  kind: 'figure',
  title: 'Mail waiting',
  description: 'Mail that the mail server has not yet accepted. Read from the database, so it is true with no worker.',
  unit: 'locale',
  queries: { waiting: highest('gardawan_outbox_pending', { where: MAIL }) },
  thresholds: badAbove(500, 5000),
};

export const oldestMail: Panel = {
  kind: 'figure',
  title: 'Oldest unsent mail',
  description: 'A backlog costs nobody a seat: a hold starts to run only when its mail is accepted.',
  unit: 's',
  queries: { age: highest('gardawan_outbox_oldest_pending_seconds', { where: MAIL }) },
  thresholds: badAbove(60, 300),
};

export const failedMail: Panel = {
  kind: 'figure',
  title: 'Mail given up on',
  description: 'Refused for good or out of retries, mistyped addresses included. See: gardawan deliveries list',
  unit: 'locale',
  queries: { failed: highest('gardawan_outbox_failed', { where: MAIL }) },
  thresholds: badAbove(1, 50),
};

export const registrationToMail: Panel = {
  kind: 'chart',
  title: 'From registration to mail',
  description: 'From the commit of a registration until the mail server accepts its confirmation link.',
  unit: 's',
  queries: {
    median: percentile(50, DELIVERY_DELAY, CONFIRMATIONS),
    p95: percentile(95, DELIVERY_DELAY, CONFIRMATIONS),
  },
  thresholds: badAbove(60, 300),
};
