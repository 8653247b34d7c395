import { Ban, CalendarClock, Clock, MapPin, MonitorSmartphone, Radio, ShieldCheck, Video } from 'lucide';
import type { ReactNode } from 'react';
import { usePageState } from '#client/renderer/page-context.ts';
import { Badge } from '#client/ui/badge.tsx';
import { useWords } from '#client/ui/words.ts';
import { endOf, isFullyBooked } from '#shared/rules/availability.ts';
import { countdown, type CountdownWords } from '#shared/rules/countdown.ts';
import type { EventSummary } from './event-summary.ts';

const TYPE_ICONS = { online: Video, offline: MapPin, hybrid: MonitorSmartphone };

export function TypeBadge({ event }: { event: EventSummary }): ReactNode {
  const type = event.hybrid ? 'hybrid' : event.event_type;
  return <Badge icon={TYPE_ICONS[type]}>{useWords('events').type[type]}</Badge>;
}

export function ApprovalBadge({ event }: { event: EventSummary }): ReactNode {
  const words = useWords('events');
  return event.approval && <Badge icon={ShieldCheck}>{words.byApproval}</Badge>;
}

type UntilProps = { time: string; byServer?: boolean; afterwards: ReactNode; children?: ReactNode };

/** The browser puts `afterwards` in place of the children once the time has passed. */
export function Until({ time, byServer, afterwards, children }: UntilProps): ReactNode {
  const { renderedAt } = usePageState();
  if (renderedAt > Date.parse(time)) return afterwards;
  return (
    <div data-until={time} data-waiting={byServer ? renderedAt : undefined}>
      {children}
      <template>{afterwards}</template>
    </div>
  );
}

type OnceOpenProps = { event: EventSummary; before: ReactNode; children: ReactNode };

/** Shows its children from the moment that registration opens, by the server's clock. */
export function OnceOpen({ event: { registration_opens: opens }, before, children }: OnceOpenProps): ReactNode {
  if (!opens) return children;
  return (
    <Until byServer time={new Date(Date.parse(opens) - 1).toISOString()} afterwards={children}>
      {before}
    </Until>
  );
}

function Countdown({ to, words }: { to: string; words: CountdownWords }): ReactNode {
  return (
    <span data-countdown={to} data-words={JSON.stringify(words)}>
      {countdown(to, usePageState().renderedAt, words)}
    </span>
  );
}

export function CountdownBadge({ event, wording }: { event: EventSummary; wording: 'list' | 'detail' }): ReactNode {
  const { messages } = usePageState();
  const { registration_opens: opens, registration_deadline: deadline } = event;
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
  const opening = opens && (
    <Badge status="warning" icon={CalendarClock}>
      <Countdown to={opens} words={messages.countdown.opening} />
    </Badge>
  );
  return (
    <OnceOpen event={event} before={opening}>
      <Until time={deadline} afterwards={closed}>
        <Badge status="warning" icon={Clock}>
          <Countdown to={deadline} words={messages.countdown[wording]} />
        </Badge>
      </Until>
    </OnceOpen>
  );
}

/** For as long as an event that has begun can still be joined from anywhere. */
export function LiveBadge({ event }: { event: EventSummary }): ReactNode {
  const words = useWords('events');
  const lastCall = Math.min(Date.parse(event.registration_deadline), Date.parse(endOf(event)));
  const isOnline = event.event_type === 'online' || event.hybrid;
  if (!isOnline || event.cancelled || isFullyBooked(event) || lastCall <= Date.parse(event.event_date)) return null;
  const live = (
    <Until time={new Date(lastCall).toISOString()} afterwards={null}>
      <Badge status="success" icon={Radio}>
        {words.happeningNow}
      </Badge>
    </Until>
  );
  return <Until time={event.event_date} afterwards={live} />;
}
