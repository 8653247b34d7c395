import type { ReactNode } from 'react';
import type { EventDetail } from '#client/features/events/detail/event-detail.ts';
import { EventMissing } from '#client/features/events/detail/event-missing.tsx';
import { EventPage } from '#client/features/events/detail/event-page.tsx';
import { useData } from '#client/renderer/page-context.ts';
import type { Read } from '#shared/core-reader.ts';

export function Page(): ReactNode {
  const detail = useData<Read<EventDetail>>();
  return detail.state === 'loaded' ? <EventPage {...detail.value} /> : <EventMissing cause={detail.state} />;
}
