import { useCallback, useEffect, useState } from 'react';
import { everySecond } from '#client/behaviours/clock.ts';
import { whenShownLate } from '#client/behaviours/moments.ts';
import { callApi } from '#client/forms/api-client.ts';
import { useLanguage } from '#client/ui/words.ts';
import { apiPaths } from '#shared/api-paths.ts';
import type { PublicEvent } from '#shared/contracts/answers.ts';
import { pathIn } from '#shared/language.ts';
import { summarise, type EventSummary } from '../event-summary.ts';

export type Rendered = { event: EventSummary; timeZone: string; renderedAt: number };

/** The event and the time as the server rendered them, and then as they are. A failed reload changes nothing. */
export function useLiveEvent({ event: rendered, timeZone, renderedAt }: Rendered): {
  event: EventSummary;
  now: number;
  reload: () => void;
} {
  const language = useLanguage();
  const [event, setEvent] = useState(rendered);
  const [now, setNow] = useState(renderedAt);
  const reload = useCallback(() => {
    void callApi<{ data: PublicEvent }>({ path: pathIn(language, apiPaths.event(rendered.slug)) }).then(
      (outcome) => outcome.ok && setEvent(summarise(outcome.answer.data, timeZone, language)),
    );
  }, [rendered.slug, timeZone, language]);

  useEffect(() => whenShownLate(reload), [reload]);
  useEffect(() => everySecond(setNow), []);
  // A device whose clock is slow must not shut what the server has opened.
  return { event, now: Math.max(now, renderedAt), reload };
}
