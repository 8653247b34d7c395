import { Ban, Clock, MapPin, Video } from 'lucide';
import type { ReactNode } from 'react';
import { usePageState } from '#client/renderer/page-context.ts';
import { Badge } from '#client/ui/badge.tsx';
import { useWords } from '#client/ui/words.ts';
import { countdown } from '#shared/rules/countdown.ts';
import type { EventSummary } from './event-summary.ts';

export function TypeBadge({ event }: { event: EventSummary }): ReactNode {
  return (
    <Badge icon={event.event_type === 'online' ? Video : MapPin}>{useWords('events').type[event.event_type]}</Badge>
  );
}

type UntilProps = { time: string; afterwards: ReactNode; children: ReactNode };

/** The browser puts `afterwards` in place of the children when the time comes. */
export function Until({ time, afterwards, children }: UntilProps): ReactNode {
  if (usePageState().renderedAt > Date.parse(time)) return afterwards;
  return (
    <div data-until={time}>
      {children}
      <template>{afterwards}</template>
    </div>
  );
}

export function CountdownBadge({ event, wording }: { event: EventSummary; wording: 'list' | 'detail' }): ReactNode {
  const { renderedAt, messages } = usePageState();
  const { registration_deadline: deadline } = event;
  if (event.cancelled) {
    return (
      <Badge status="error" icon={Ban}>
        {messages.events.cancelledBadge}
      </Badge>
    );
  }
  const closed = (
    <Badge status="error" icon={Clock}>
      {messages.events.registrationClosed}
    </Badge>
  );
  return (
    <Until time={deadline} afterwards={closed}>
      <Badge status="warning" icon={Clock}>
        <span data-countdown={deadline} data-words={JSON.stringify(messages.countdown[wording])}>
          {countdown(deadline, renderedAt, messages.countdown[wording])}
        </span>
      </Badge>
    </Until>
  );
}
