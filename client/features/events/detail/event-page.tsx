import { CalendarDays } from 'lucide';
import type { ReactNode } from 'react';
import { Island } from '#client/islands/island.tsx';
import { usePageState, useSubmission } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { breadcrumbs } from '#client/renderer/structured-data.ts';
import { CoverImage } from '#client/ui/cover-image.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';
import { Prose } from '#client/ui/prose.tsx';
import { Container } from '#client/ui/section.tsx';
import type { Submission } from '#shared/outcome.ts';
import { coverSize } from '#shared/rules/cover.ts';
import { CountdownBadge, TypeBadge } from '../event-badges.tsx';
import { DateAndPlace, FactList } from '../event-facts.tsx';
import { eventPath } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import { UpcomingSection } from '../list/upcoming-section.tsx';
import type { EventDetail } from './event-detail.ts';
import { eventJsonLd } from './event-json-ld.ts';
import styles from './event-page.module.css';
import { PreviewCard } from './preview-card.tsx';
import { island as registrationCard } from './registration-card.island.tsx';

function Badges({ event }: { event: EventSummary }): ReactNode {
  return (
    <div className={styles.badges}>
      <TypeBadge event={event} />
      <CountdownBadge event={event} wording="detail" />
    </div>
  );
}

/** The duplicate warning's button posts the whole registration form, which then comes back as it was. */
function formBehind(resent: Submission<'resend'> | undefined): Submission<'register'> | undefined {
  if (resent?.values.fullname === undefined) return undefined;
  const outcome = { ok: false, httpStatus: 409, code: 'duplicate', error: undefined, fields: {} } as const;
  return { intent: 'register', values: resent.values, outcome };
}

export function EventPage({ event, description, excerpt, preview }: EventDetail & { preview?: boolean }): ReactNode {
  const resent = useSubmission('resend');
  const { site, renderedAt, location, messages, copy } = usePageState();
  const card = {
    event,
    renderedAt,
    timeZone: site.timeZone,
    asksForForm: location.query.form !== undefined,
    posted: useSubmission('register', 'waitlist') ?? formBehind(resent),
    resent,
  };
  const trail = [
    { name: messages.page.home, path: '/' },
    { name: copy.eventsPage.title, path: '/events' },
    { name: event.title, path: eventPath(event.slug) },
  ];
  const jsonLd = preview ? [] : [eventJsonLd(site, event, excerpt), breadcrumbs(site, trail)];
  return (
    <>
      <Seo
        title={event.title}
        description={excerpt}
        path={eventPath(event.slug)}
        image={event.image}
        noindex={preview}
        jsonLd={jsonLd}
      />
      <PageHero compact breadcrumb={trail} title={event.title} className={styles.hero}>
        <Badges event={event} />
        <FactList labelled className={styles.when}>
          <DateAndPlace event={event} withEnd />
        </FactList>
      </PageHero>
      <Container className={styles.columns}>
        {preview ? <PreviewCard event={event} now={renderedAt} /> : <Island of={registrationCard} props={card} />}
        <div className={styles.story}>
          <CoverImage
            src={event.image}
            size={coverSize(event)}
            whole
            priority
            sizes="(min-width: 992px) 720px, 90vw"
            fallbackIcon={CalendarDays}
            className={styles.cover}
          />
          {description && (
            <section aria-labelledby="aboutTitle" className={styles.about}>
              <h2 id="aboutTitle">{messages.eventPage.about}</h2>
              <Prose html={description} />
            </section>
          )}
        </div>
      </Container>
      {/* Its cards take registrations. */}
      {!preview && (
        <UpcomingSection id="otherEvents" tone="subtle" title={messages.eventPage.otherEvents} except={event.slug} />
      )}
    </>
  );
}
