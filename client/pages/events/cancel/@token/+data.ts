import type { PageContextServer } from 'vike/types';
import type { Cancellable } from '#client/features/events/links/cancellation-page.tsx';
import { mapRead, statusOf, type Read } from '#shared/core-reader.ts';
import { formatDate } from '#shared/rules/dates.ts';

export async function data({ core, site, routeParams, setStatus }: PageContextServer): Promise<Read<Cancellable>> {
  const read = await core.cancellation(routeParams.token ?? '');
  setStatus(statusOf(read));
  return mapRead(read, (registration) => ({
    ...registration,
    shownDate: formatDate(registration.event_date, site.timeZone),
    started: Date.parse(registration.event_date) <= Date.now(),
  }));
}
