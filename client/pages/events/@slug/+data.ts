import type { PageContextServer } from 'vike/types';
import type { EventDetail } from '#client/features/events/detail/event-page.tsx';
import { summarise } from '#client/features/events/event-summary.ts';
import type { PublicEvent } from '#shared/contracts/answers.ts';
import { mapRead, statusOf, type Read } from '#shared/core-reader.ts';
import { DESCRIPTION_LENGTH, excerpt } from '#shared/rules/excerpt.ts';
import { onceForEach } from '#shared/rules/once-for-each.ts';

const excerptOf = onceForEach((event: PublicEvent) => excerpt(event.description, DESCRIPTION_LENGTH) || event.title);

export async function data({ core, site, routeParams, setStatus }: PageContextServer): Promise<Read<EventDetail>> {
  const read = await core.event(routeParams.slug ?? '');
  setStatus(statusOf(read));
  return mapRead(read, (event) => ({
    event: summarise(event, site.timeZone),
    description: event.description,
    excerpt: excerptOf(event),
  }));
}
