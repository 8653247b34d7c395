// The time as the server tells it, on a page that waits for registration to open. Elsewhere it is the device's own.
import { TIME_PATH } from '#shared/contracts/request-marks.ts';

const SECOND = 1000;
const listeners = new Set<(now: number) => void>();
let offset: number | undefined;
let timer: ReturnType<typeof setTimeout>;

// Looked up afresh each time, since lists arrive late and the mark goes when the wait is over.
const renderedAt = (): string | undefined => document.querySelector<HTMLElement>('[data-waiting]')?.dataset.waiting;

async function askTime(): Promise<void> {
  if (!renderedAt() || document.hidden) return;
  const sent = Date.now();
  try {
    const { now } = (await (await fetch(TIME_PATH)).json()) as { now: number };
    // Half of the round trip, unless the tab slept through it.
    if (now) offset = now + Math.min((Date.now() - sent) / 2, SECOND) - Date.now();
    tick();
  } catch {
    // What is known stands until the next waking.
  }
}

function tick(): void {
  if (offset === undefined && renderedAt()) {
    // Until the server answers, it is at least as late as when the page was rendered.
    offset = Number(renderedAt()) - Date.now();
    for (const waking of ['visibilitychange', 'online', 'pageshow'])
      addEventListener(waking, (event) => (event as PageTransitionEvent).persisted === false || void askTime());
    void askTime();
  }
  const now = Date.now() + (offset ?? 0);
  clearTimeout(timer);
  // On the second, which is when an event opens.
  timer = setTimeout(tick, SECOND - (now % SECOND));
  for (const listener of listeners) listener(now);
}

/** Tells the time at once, and then each second. Returns the way to stop. */
export function everySecond(listener: (now: number) => void): () => void {
  listeners.add(listener);
  tick();
  return () => void listeners.delete(listener);
}
