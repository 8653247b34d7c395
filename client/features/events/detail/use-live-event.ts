import { useCallback, useEffect, useState } from 'react';
import { whenShownLate } from '#client/behaviours/moments.ts';
import { callApi } from '#client/forms/api-client.ts';
import { apiPaths } from '#shared/api-paths.ts';
import type { PublicEvent } from '#shared/contracts/answers.ts';
import { summarise, type EventSummary } from '../event-summary.ts';

const TICK_MS = 1000;

export type Rendered = { event: EventSummary; timeZone: string; renderedAt: number };

/** The event and the time as the server rendered them, and then as they are. A failed reload changes nothing. */
export function useLiveEvent({ event: rendered, timeZone, renderedAt }: Rendered): {
  event: EventSummary;
  now: number;
  reload: () => void;
} {
  const [event, setEvent] = useState(rendered);
  const [now, setNow] = useState(renderedAt);
  const reload = useCallback(() => {
    void callApi<{ data: PublicEvent }>({ path: apiPaths.event(rendered.slug) }).then(
      (outcome) => outcome.ok && setEvent(summarise(outcome.answer.data, timeZone)),
    );
  }, [rendered.slug, timeZone]);

  useEffect(() => whenShownLate(reload), [reload]);
  useEffect(() => {
    const tick = (): void => setNow(Date.now());
    tick();
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return { event, now, reload };
}
