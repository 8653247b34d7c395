import type { PageContextServer } from 'vike/types';
import type { EventDetail } from '#client/features/events/detail/event-page.tsx';
import { summarise } from '#client/features/events/event-summary.ts';
import { mapRead, statusOf, type Read } from '#shared/core-reader.ts';
import { DESCRIPTION_LENGTH, excerpt } from '#shared/rules/excerpt.ts';

export async function data({ core, site, routeParams, setStatus }: PageContextServer): Promise<Read<EventDetail>> {
  const read = await core.event(routeParams.slug ?? '');
  setStatus(statusOf(read));
  return mapRead(read, (event) => ({
    event: summarise(event, site.timeZone),
    description: event.description,
    excerpt: excerpt(event.description, DESCRIPTION_LENGTH) || event.title,
  }));
}
