import type { Beacon, DeviceClass, WebVital } from '#shared/contracts/beacon.ts';
import { reportedUrl } from '#shared/rules/reported-url.ts';
import { afterLoad } from './moments.ts';

// The widths at which the layout changes.
function deviceClass(): DeviceClass {
  if (matchMedia('(min-width: 992px)').matches) return 'desktop';
  return matchMedia('(min-width: 768px)').matches ? 'tablet' : 'mobile';
}

function send(beacon: Beacon): void {
  // Privacy tools remove it, and the page must work all the same.
  navigator.sendBeacon?.('/api/beacon', JSON.stringify(beacon));
}

/** Vitals wait until the tab is hidden, to travel together. */
async function reportVitals(url: string, device: DeviceClass): Promise<void> {
  const { onCLS, onFCP, onINP, onLCP, onTTFB } = await import('web-vitals');
  const seen = new Set<string>();
  let vitals: Partial<Record<WebVital, number>> = {};

  function flush(): void {
    if (document.visibilityState !== 'hidden' || Object.keys(vitals).length === 0) return;
    send({ type: 'vitals', url, device, vitals });
    vitals = {};
  }

  for (const observe of [onCLS, onFCP, onINP, onLCP, onTTFB]) {
    observe(({ id, name, value }) => {
      // CLS and INP come again each time the tab is hidden, and a histogram cannot take a value back.
      if (seen.has(id)) return;
      seen.add(id);
      vitals[name] = value;
      setTimeout(flush);
    });
  }
  // On the window and added last, so it runs after the listeners in which web-vitals gives its final values.
  addEventListener('visibilitychange', flush);
}

/** One view for each time that the page is seen. A prefetched page runs no script until it is. */
export function reportViews(): void {
  const url = reportedUrl(location.pathname + location.search);
  const device = deviceClass();
  const referrer = /^[\w+.-]+:\/\/[^/?#]+/.exec(document.referrer)?.[0];
  send({ type: 'pageview', url, device, referrer: referrer === location.origin ? undefined : referrer });
  addEventListener('pageshow', ({ persisted }) => persisted && send({ type: 'pageview', url, device }));
  afterLoad(() => void reportVitals(url, device).catch(() => undefined));
}
