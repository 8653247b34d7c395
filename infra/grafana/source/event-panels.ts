// The panels that the Event selector narrows.
import { badAbove, badBelow, type Panel } from './dashboard.ts';
import { aggregate, highest, perSecond } from './promql.ts';

const CHOSEN = 'event=~"$event"';
const REGISTERED = 'gardawan_event_registrations';
const LINKS = 'gardawan_event_recent_links';

const ofChosen = (where?: string): string => (where ? `${CHOSEN}, ${where}` : CHOSEN);
const byEvent = (gauge: string, where?: string): string => highest(gauge, { where: ofChosen(where), by: 'event' });

/** Every core reports the same figures, so they are made one before they are added up. */
function added(gauge: string, by: string, label: string, where?: string): string {
  return aggregate('sum', by, highest(gauge, { where: ofChosen(where), by: `namespace, event, ${label}` }));
}

function figure(title: string, description: string, query: string): Panel {
  return { kind: 'figure', title, description, unit: 'locale', queries: { [title]: query }, whenEmpty: 'No event' };
}

const overall = (gauge: string): string => `sum(${highest(gauge, { where: CHOSEN, by: 'namespace, event' })})`;
const inStatus = (statuses: string): string => added(REGISTERED, '', 'status', `status=~"${statuses}"`);

export const eventPanels: Panel[][] = [
  [
    figure('Seats taken', 'Held or confirmed. Exact: it is read from the database.', inStatus('pending|confirmed')),
    figure('Confirmed', 'By their link, or by staff.', inStatus('confirmed')),
    figure('Held, not confirmed', 'These seats come free when their holds run out.', inStatus('pending')),
    figure('Holds lapsed', 'Seats that were held and never confirmed.', overall('gardawan_event_holds_lapsed')),
    {
      ...figure(
        'Clients at their budget',
        'Each holds a fifth of an event’s seats unconfirmed: an office, a script, or a proxy that TRUST_PROXY lacks.',
        overall('gardawan_event_clients_at_budget'),
      ),
      thresholds: badAbove(1, 3),
    },
    figure('Attended', 'Came through the door, or joined online.', overall('gardawan_event_attended')),
  ],
  [
    {
      kind: 'chart',
      title: 'Outcomes at the event',
      description: 'As core decided them. Pending holds a seat, repeated is a retry, and only error is our fault.',
      unit: 'reqps',
      queries: {
        '{{outcome}}': perSecond('gardawan_event_registration_outcomes_total', { where: CHOSEN, by: 'outcome' }),
      },
    },
    {
      kind: 'chart',
      title: 'Registrations by status',
      description: 'Pending and confirmed hold a seat. Unverified people have none until they open their link.',
      unit: 'locale',
      queries: { '{{status}}': added(REGISTERED, 'status', 'status') },
    },
    {
      kind: 'chart',
      title: 'Links opened',
      description: 'Of the last 50 people who were mailed theirs over ten minutes ago. Under a quarter suggests spam.',
      unit: 'percentunit',
      queries: {
        '{{event}}': `${added(LINKS, 'event', 'link', 'link="opened"')} / (${added(LINKS, 'event', 'link')} > 0)`,
      },
      thresholds: badBelow(0.5, 0.25),
      whenEmpty: 'No link is ten minutes old',
    },
    {
      kind: 'chart',
      title: 'Holds lapsed by event',
      description: 'A step comes one hold after a rush whose links were not opened.',
      unit: 'locale',
      queries: { '{{event}}': byEvent('gardawan_event_holds_lapsed') },
    },
  ],
  [
    {
      kind: 'bars',
      title: 'Seats left',
      description: 'For each open event that has a limit. A lapsed hold or a cancellation gives its seat back.',
      unit: 'locale',
      queries: { '{{event}}': byEvent('gardawan_event_seats_left') },
      thresholds: badBelow(10, 1),
      whenEmpty: 'No open event has a limit',
    },
    {
      kind: 'chart',
      title: 'Seats taken by event',
      description: 'The slope is how fast each event is filling.',
      unit: 'locale',
      queries: { '{{event}}': added(REGISTERED, 'event', 'status', 'status=~"pending|confirmed"') },
    },
    {
      kind: 'chart',
      title: 'Attended by event',
      description: 'The slope is how fast the door is letting people in. A phone that is offline reports later.',
      unit: 'locale',
      queries: { '{{event}}': byEvent('gardawan_event_attended') },
    },
  ],
];
