const IDLE_PATIENCE = 1000;

/** Once the page has loaded and the browser has nothing better to do. */
export function afterLoad(act: () => void): void {
  // Safari has no idle callback.
  const whenIdle = (): unknown => window.requestIdleCallback?.(act, { timeout: IDLE_PATIENCE }) ?? setTimeout(act);
  if (document.readyState === 'complete') whenIdle();
  else addEventListener('load', whenIdle, { once: true });
}

/** When the page is shown from a copy of some age: by Back, or after a prefetch. Returns the way to stop. */
export function whenShownLate(act: () => void): () => void {
  const [arrival] = performance.getEntriesByType('navigation') as { deliveryType?: string; type?: string }[];
  if (arrival?.deliveryType === 'navigational-prefetch' || arrival?.type === 'back_forward') act();
  const onShow = ({ persisted }: PageTransitionEvent): void => {
    if (persisted) act();
  };
  addEventListener('pageshow', onShow);
  return () => removeEventListener('pageshow', onShow);
}
