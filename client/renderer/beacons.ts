import type { Beacon, DeviceClass, WebVital } from '#shared/contracts/beacon.ts';
import { reportedUrl } from '#shared/rules/reported-url.ts';

let lastViewed: string | undefined;

// The widths at which the layout changes.
function deviceClass(): DeviceClass {
  if (matchMedia('(min-width: 992px)').matches) return 'desktop';
  return matchMedia('(min-width: 768px)').matches ? 'tablet' : 'mobile';
}

function send(beacon: Beacon): void {
  // Privacy tools remove it, and the page must work all the same.
  navigator.sendBeacon?.('/api/beacon', JSON.stringify(beacon));
}

/** Vitals describe the page that the visit began on. They wait until the tab is hidden, to travel together. */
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

/** Call on every render. Loading the same address again, or moving to an anchor, is not another view. */
export function reportPageView(): void {
  const address = location.pathname + location.search;
  if (address === lastViewed) return;
  const isArrival = lastViewed === undefined;
  lastViewed = address;
  const url = reportedUrl(address);
  const device = deviceClass();
  const referrer = isArrival ? /^[\w+.-]+:\/\/[^/?#]+/.exec(document.referrer)?.[0] : undefined;
  send({ type: 'pageview', url, device, referrer });
  if (isArrival) reportVitals(url, device).catch(() => undefined);
}
