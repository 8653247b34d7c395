import type { ComponentProps, ReactNode } from 'react';
import { Deferred } from '#client/renderer/deferred.tsx';
import { useSite } from '#client/renderer/page-context.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Card, CardGrid } from '#client/ui/card.tsx';
import { Section, SectionHeading } from '#client/ui/section.tsx';
import { Skeleton } from '#client/ui/skeleton.tsx';
import { useLanguage, useWords } from '#client/ui/words.ts';
import type { PublicEvent } from '#shared/contracts/answers.ts';
import { mapRead } from '#shared/core-reader.ts';
import { summarise, type EventSummary } from '../event-summary.ts';
import styles from './event-card.module.css';
import { EventCards, SignUpDialog } from './event-cards.tsx';

const UPCOMING_LIMIT = 3;

function CardsLoading(): ReactNode {
  return (
    <>
      <output className="visually-hidden">{useWords('eventLists').loading}</output>
      <CardGrid aria-hidden>
        {Array.from({ length: UPCOMING_LIMIT }, (_, index) => (
          <Card as="li" key={index} media={<Skeleton shape="cover" />} className={styles.placeholder}>
            <Skeleton shape="title" />
            <Skeleton />
            <Skeleton />
            <Skeleton shape="button" />
          </Card>
        ))}
      </CardGrid>
    </>
  );
}

type UpcomingSectionProps = Pick<ComponentProps<typeof SectionHeading>, 'title' | 'eyebrow' | 'lead'> & {
  id: string;
  tone: 'white' | 'subtle';
  /** The slug of the event that the page is about. */
  except?: string;
};

/** The next few events. The section is outside the streamed block, so that its anchor is there from the first flush. */
export function UpcomingSection({ id, tone, except, ...heading }: UpcomingSectionProps): ReactNode {
  const [{ timeZone }, language] = [useSite(), useLanguage()];
  const nextFew = (events: PublicEvent[]): EventSummary[] =>
    events
      .filter(({ slug }) => slug !== except)
      .slice(0, UPCOMING_LIMIT)
      .map((event) => summarise(event, timeZone, language));
  const viewAll = (
    <ButtonLink href="/events" variant="secondary" arrow>
      {useWords('page').viewAllEvents}
    </ButtonLink>
  );
  return (
    <Section id={id} tone={tone} aria-labelledby={`${id}-title`}>
      <SectionHeading {...heading} id={`${id}-title`} action={viewAll} />
      <Deferred fallback={<CardsLoading />} load={(core) => core.activeEvents()}>
        {(events) => <EventCards events={mapRead(events, nextFew)} />}
      </Deferred>
      <SignUpDialog />
    </Section>
  );
}
