import type { WebVital } from '#shared/contracts/beacon.ts';
import { badAbove, type Dashboard, type Panel } from './dashboard.ts';
import { inRange, percentile, perSecond } from './promql.ts';

const PAGE_VIEWS = 'gardawan_page_views_total';

/** The limits are those by which the web-vitals package rates a value. */
const VITALS: Record<WebVital, { meaning: string; good: number; poor: number }> = {
  LCP: { meaning: 'Until the largest thing on screen is painted.', good: 2.5, poor: 4 },
  INP: { meaning: 'From a tap or a key to the next paint.', good: 0.2, poor: 0.5 },
  CLS: { meaning: 'How much the layout moved by itself.', good: 0.1, poor: 0.25 },
  FCP: { meaning: 'Until anything is painted.', good: 1.8, poor: 3 },
  TTFB: { meaning: 'Until the first byte, the network included.', good: 0.8, poor: 1.8 },
};

function vitalPanel(kind: Panel['kind'], vital: WebVital, by: 'device' | 'route'): Panel {
  const { meaning, good, poor } = VITALS[vital];
  const slice = { by, over: kind === 'chart' ? '30m' : '$__range' };
  const query =
    vital === 'CLS'
      ? percentile(75, 'gardawan_web_vital_layout_shift', slice)
      : percentile(75, 'gardawan_web_vital_seconds', { ...slice, where: `vital="${vital}"` });
  return {
    kind,
    title: kind === 'chart' ? `${vital} over time` : `${vital} by ${by}`,
    description: `${meaning} The 75th percentile of visits, estimated from buckets.`,
    unit: vital === 'CLS' ? 'short' : 's',
    queries: { [`{{${by}}}`]: query },
    thresholds: badAbove(good, poor),
    whenEmpty: 'No visits',
  };
}

const CORE_VITALS = ['LCP', 'INP', 'CLS'] as const;

export const visitors: Dashboard = {
  uid: 'gardawan-visitors',
  title: 'Visitors and web vitals',
  description: "What visitors' browsers report: the pages seen, and how fast they felt.",
  from: 'now-24h',
  refresh: '1m',
  sections: {
    Visitors: [
      [
        {
          kind: 'figure',
          title: 'Page views',
          description: 'In the chosen period, from browsers that run JavaScript. An estimate from samples.',
          unit: 'locale',
          queries: { views: inRange(PAGE_VIEWS) },
        },
        {
          kind: 'figure',
          title: 'Registrations',
          description: 'Seats given in the chosen period. An estimate from samples: the export has the exact list.',
          unit: 'locale',
          queries: { seats: inRange('gardawan_registrations_total', { where: 'outcome="pending"' }) },
        },
        {
          kind: 'figure',
          title: 'Leads',
          description: 'Demo requests and partner applications in the chosen period. An estimate from samples.',
          unit: 'locale',
          queries: { '{{kind}}': inRange('gardawan_leads_total', { by: 'kind' }) },
        },
      ],
      [
        {
          kind: 'bars',
          title: 'Views by page',
          description: 'By route template. The analytics service has single pages and campaigns.',
          unit: 'locale',
          queries: { '{{route}}': `sort_desc(${inRange(PAGE_VIEWS, { by: 'route' })} > 0)` },
        },
        {
          kind: 'chart',
          title: 'Views by device',
          description: 'By the width of the window: tablet from 768 px, desktop from 992 px.',
          unit: 'reqps',
          queries: { '{{device}}': perSecond(PAGE_VIEWS, { by: 'device' }) },
        },
        {
          kind: 'chart',
          title: 'Forwarded to analytics',
          description: 'Dropped views found the buffer full, because the service was slow or away.',
          unit: 'reqps',
          queries: { '{{outcome}}': perSecond('gardawan_analytics_events_total', { by: 'outcome' }) },
          whenEmpty: 'ANALYTICS_URL is not set',
        },
      ],
    ],
    'Core web vitals': [
      CORE_VITALS.map((vital) => vitalPanel('figure', vital, 'device')),
      CORE_VITALS.map((vital) => vitalPanel('chart', vital, 'device')),
      CORE_VITALS.map((vital) => vitalPanel('bars', vital, 'route')),
    ],
    Loading: [
      [vitalPanel('figure', 'TTFB', 'device'), vitalPanel('figure', 'FCP', 'device')],
      [vitalPanel('bars', 'TTFB', 'route'), vitalPanel('bars', 'FCP', 'route')],
    ],
  },
};
