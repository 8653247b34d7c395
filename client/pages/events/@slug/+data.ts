import type { PageContextServer } from 'vike/types';
import { eventDetail, type EventDetail } from '#client/features/events/detail/event-detail.ts';
import { mapRead, statusOf, type Read } from '#shared/core-reader.ts';

export async function data(pageContext: PageContextServer): Promise<Read<EventDetail>> {
  const { core, site, routeParams, language } = pageContext;
  const read = await core.event(routeParams.slug ?? '');
  pageContext.status = statusOf(read);
  pageContext.unlisted = read.state === 'loaded' && read.value.visibility === 'unlisted';
  return mapRead(read, (event) => eventDetail(event, site.timeZone, language));
}
