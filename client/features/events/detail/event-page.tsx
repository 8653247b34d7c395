import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNow } from '#client/renderer/clock.ts';
import { useSite } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { breadcrumbs } from '#client/renderer/structured-data.ts';
import { CoverImage } from '#client/ui/cover-image.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';
import { Prose } from '#client/ui/prose.tsx';
import { Container } from '#client/ui/section.tsx';
import { CountdownBadge, TypeBadge } from '../event-badges.tsx';
import { DateAndPlace, FactList } from '../event-facts.tsx';
import { CLOCK_TICK_MS, eventPath } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import { eventJsonLd } from './event-json-ld.ts';
import styles from './event-page.module.css';
import { OtherEvents } from './other-events.tsx';
import { RegistrationCard } from './registration-card.tsx';

export type EventDetail = { event: EventSummary; description: string; excerpt: string };

function Badges({ event }: { event: EventSummary }): ReactNode {
  return (
    <div className={styles.badges}>
      <TypeBadge event={event} />
      <CountdownBadge event={event} now={useNow(CLOCK_TICK_MS)} wording="detail" />
    </div>
  );
}

export function EventPage({ event, description, excerpt }: EventDetail): ReactNode {
  const site = useSite();
  const trail = [
    { name: 'Home', path: '/' },
    { name: 'Events', path: '/events' },
    { name: event.title, path: eventPath(event.slug) },
  ];
  const jsonLd = [eventJsonLd(site, event, excerpt), breadcrumbs(site, trail)];
  return (
    <>
      <Seo title={event.title} description={excerpt} path={eventPath(event.slug)} image={event.image} jsonLd={jsonLd} />
      <PageHero compact breadcrumb={trail} title={event.title} className={styles.hero}>
        <Badges event={event} />
        <FactList labelled className={styles.when}>
          <DateAndPlace event={event} withEnd />
        </FactList>
      </PageHero>
      <Container className={styles.columns}>
        <RegistrationCard event={event} />
        <div className={styles.story}>
          <CoverImage
            src={event.image}
            priority
            sizes="(min-width: 992px) 720px, 90vw"
            fallbackIcon={CalendarDays}
            className={styles.cover}
          />
          {description && (
            <section aria-labelledby="about-title" className={styles.about}>
              <h2 id="about-title">About this event</h2>
              <Prose html={description} />
            </section>
          )}
        </div>
      </Container>
      <OtherEvents except={event.slug} />
    </>
  );
}
