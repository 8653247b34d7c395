import { Counter, Histogram, type Registry } from 'prom-client';
import { DEVICE_CLASSES, WEB_VITALS, type Beacon } from '#shared/contracts/beacon.ts';
import { splitLanguage } from '#shared/language.ts';
import { findPageRoute, PAGE_ROUTES } from '#shared/routes.ts';

const UNKNOWN_PAGE = 'unmatched';

// Each vital's "good" and "poor" limits are among the bounds, so the share of good visits is exact.
const SECONDS = [0.05, 0.1, 0.2, 0.35, 0.5, 0.8, 1.2, 1.8, 2.5, 3, 4, 8];
const LAYOUT_SHIFT = [0.01, 0.05, 0.1, 0.15, 0.25, 0.5, 1];

export function createBeaconCounter(registry: Registry): (beacon: Beacon) => void {
  const registers = [registry];
  const pageViews = new Counter({
    name: 'gardawan_page_views_total',
    help: 'Page views that browsers reported, by route template and device class',
    labelNames: ['route', 'device'],
    registers,
  });
  // From zero, so that a page's first visitors are in its rate.
  for (const { template } of PAGE_ROUTES)
    for (const device of DEVICE_CLASSES) pageViews.inc({ route: template, device }, 0);
  const timings = new Histogram({
    name: 'gardawan_web_vital_seconds',
    help: 'LCP, INP, FCP and TTFB as browsers measured them, by the page that the visit began on',
    labelNames: ['vital', 'route', 'device'],
    buckets: SECONDS,
    registers,
  });
  const layoutShift = new Histogram({
    name: 'gardawan_web_vital_layout_shift',
    help: 'CLS as browsers measured it, by the page that the visit began on',
    labelNames: ['route', 'device'],
    buckets: LAYOUT_SHIFT,
    registers,
  });

  return (beacon) => {
    const route = findPageRoute(splitLanguage(beacon.url.split('?', 1)[0] ?? '').path)?.template ?? UNKNOWN_PAGE;
    const labels = { route, device: beacon.device };
    if (beacon.type === 'pageview') return pageViews.inc(labels);
    for (const vital of WEB_VITALS) {
      const value = beacon.vitals[vital];
      if (value === undefined) continue;
      if (vital === 'CLS') layoutShift.observe(labels, value);
      else timings.observe({ vital, ...labels }, value / 1000);
    }
  };
}
