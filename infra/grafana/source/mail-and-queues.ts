import { badAbove, type Dashboard } from './dashboard.ts';
import { failedMail, mailWaiting, oldestMail, registrationToMail } from './mail-panels.ts';
import { DELIVERY_DELAY, highest, percentile, perSecond } from './promql.ts';

const byChannel = { by: 'channel' };

export const mailAndQueues: Dashboard = {
  uid: 'gardawan-mail-and-queues',
  title: 'Mail and queues',
  description: 'The way of each mail and webhook: from the outbox, through BullMQ, to its receiver.',
  from: 'now-6h',
  refresh: '30s',
  sections: {
    Now: [
      [
        mailWaiting,
        oldestMail,
        failedMail,
        {
          kind: 'figure',
          title: 'Webhooks given up on',
          description: 'Each is a lead or a registration that the receiver lacks. Retry them once it is mended.',
          unit: 'locale',
          queries: { failed: highest('gardawan_outbox_failed', { where: 'channel="webhook"' }) },
          thresholds: badAbove(1, 10),
        },
      ],
    ],
    Backlog: [
      [
        {
          kind: 'chart',
          title: 'Outbox',
          description: 'Everything that is still to be delivered, retries included. Counted up to 100,000.',
          unit: 'locale',
          queries: { '{{channel}}': highest('gardawan_outbox_pending', byChannel) },
        },
        {
          kind: 'chart',
          title: 'Age of the oldest delivery',
          description: 'A steady climb means that one delivery, or all of them, is not getting through.',
          unit: 's',
          queries: { '{{channel}}': highest('gardawan_outbox_oldest_pending_seconds', byChannel) },
          thresholds: badAbove(60, 300),
        },
        {
          kind: 'chart',
          title: 'Jobs in BullMQ',
          description: 'A window of about 100 on the outbox. A gap means that no worker can reach the queue.',
          unit: 'short',
          queries: { '{{channel}}': `${highest('gardawan_queue_depth', byChannel)} >= 0` },
        },
      ],
    ],
    Deliveries: [
      [
        {
          kind: 'chart',
          title: 'Attempts by outcome',
          description: 'Skipped deliveries were no longer needed, as when the registration had been cancelled.',
          unit: 'ops',
          queries: {
            '{{channel}} {{outcome}}': perSecond('gardawan_delivery_attempts_total', { by: 'channel, outcome' }),
          },
        },
        {
          kind: 'chart',
          title: 'Delivered by kind',
          description: 'Links go first, then answers, then reminders and notices.',
          unit: 'ops',
          queries: { '{{kind}}': perSecond(`${DELIVERY_DELAY}_count`, { by: 'kind' }) },
        },
      ],
      [
        registrationToMail,
        {
          kind: 'chart',
          title: 'Delay by kind, p95',
          description: 'From the change that caused a delivery to its acceptance.',
          unit: 's',
          queries: { '{{kind}}': percentile(95, DELIVERY_DELAY, { by: 'kind' }) },
        },
      ],
    ],
    'Messages and certificates': [
      [
        {
          kind: 'chart',
          title: 'Yet to be sent',
          description: 'They go past the queue, on connections of their own. A level line of mails is a stall.',
          unit: 'locale',
          queries: {
            mails: highest('gardawan_message_deliveries_pending'),
            'scheduled messages': highest('gardawan_messages_scheduled'),
          },
        },
        {
          kind: 'chart',
          title: 'Sent to guests',
          description: 'Half of SMTP_CONNECTIONS in each worker sets the pace.',
          unit: 'ops',
          queries: {
            '{{kind}}': perSecond(`${DELIVERY_DELAY}_count`, { where: 'kind=~"message|certificate"', by: 'kind' }),
          },
        },
        {
          kind: 'chart',
          title: 'Opt-outs',
          description: 'Over an hour. Many after one message put the sender’s standing at risk, and so the links.',
          unit: 'short',
          queries: { '{{change}}': `3600 * ${perSecond('gardawan_opt_outs_total', { by: 'change', over: '1h' })}` },
        },
      ],
    ],
  },
};
