import type { ReactNode } from 'react';
import { eventsPage } from '#client/content/events.ts';
import { EventsPage, type EventLists } from '#client/features/events/list/events-page.tsx';
import { useData, useSite } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { breadcrumbs } from '#client/renderer/structured-data.ts';

const TRAIL = [
  { name: 'Home', path: '/' },
  { name: eventsPage.title, path: '/events' },
];

export function Page(): ReactNode {
  return (
    <>
      <Seo title={eventsPage.title} description={eventsPage.description} jsonLd={[breadcrumbs(useSite(), TRAIL)]} />
      <EventsPage {...useData<EventLists>()} />
    </>
  );
}
