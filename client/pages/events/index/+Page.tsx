import type { ReactNode } from 'react';
import { EventsPage, type EventLists } from '#client/features/events/list/events-page.tsx';
import { useCopy, useData, usePageState } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { breadcrumbs } from '#client/renderer/structured-data.ts';
import { useWords } from '#client/ui/words.ts';

export function Page(): ReactNode {
  const { eventsPage } = useCopy();
  const trail = [
    { name: useWords('page').home, path: '/' },
    { name: eventsPage.title, path: '/events' },
  ];
  return (
    <>
      <Seo
        title={eventsPage.title}
        description={eventsPage.description}
        jsonLd={[breadcrumbs(usePageState(), trail)]}
      />
      <EventsPage {...useData<EventLists>()} />
    </>
  );
}
