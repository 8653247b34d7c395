import type { PageContextServer } from 'vike/types';
import type { EventDetail } from '#client/features/events/detail/event-page.tsx';
import { summarise } from '#client/features/events/event-summary.ts';
import { mapRead, statusOf, type Read } from '#shared/core-reader.ts';
import { DESCRIPTION_LENGTH, excerpt } from '#shared/rules/excerpt.ts';

export async function data(pageContext: PageContextServer): Promise<Read<EventDetail>> {
  const { core, site, routeParams } = pageContext;
  const read = await core.event(routeParams.slug ?? '');
  pageContext.status = statusOf(read);
  return mapRead(read, (event) => ({
    event: summarise(event, site.timeZone),
    description: event.description,
    excerpt: excerpt(event.description, DESCRIPTION_LENGTH) || event.title,
  }));
}
