import { Ban, Clock, MapPin, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '#client/ui/badge.tsx';
import { messages } from '#shared/messages.ts';
import { registrationState } from '#shared/rules/availability.ts';
import { countdown } from '#shared/rules/countdown.ts';
import type { EventSummary } from './event-summary.ts';

export function TypeBadge({ event }: { event: EventSummary }): ReactNode {
  return <Badge icon={event.event_type === 'online' ? Video : MapPin}>{messages.events.type[event.event_type]}</Badge>;
}

type CountdownBadgeProps = { event: EventSummary; now: number; wording: 'list' | 'detail' };

export function CountdownBadge({ event, now, wording }: CountdownBadgeProps): ReactNode {
  const state = registrationState(event, now);
  if (state === 'cancelled') {
    return (
      <Badge status="error" icon={Ban}>
        {messages.events.cancelledBadge}
      </Badge>
    );
  }
  return (
    <Badge status={state === 'closed' ? 'error' : 'warning'} icon={Clock}>
      {countdown(event.registration_deadline, now, wording)}
    </Badge>
  );
}
