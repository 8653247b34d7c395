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
import { Untranslated } from '#client/ui/untranslated.tsx';
import { useForeign } from '#client/ui/words.ts';
import type { Messages } from '#shared/messages.ts';
import { checkForm, type Submission } from '#shared/outcome.ts';
import { endOf } from '#shared/rules/availability.ts';
import { coverSize } from '#shared/rules/cover.ts';
import { ApprovalBadge, CountdownBadge, LiveBadge, TypeBadge } from '../event-badges.tsx';
import { eventPath, type SignUpIntent } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import { UpcomingSection } from '../list/upcoming-section.tsx';
import { EndedCard } from './ended-card.tsx';
import type { EventDetail } from './event-detail.ts';
import { eventJsonLd } from './event-json-ld.ts';
import styles from './event-page.module.css';
import { Partners, Speakers } from './event-people.tsx';
import { HeroFacts } from './hero-facts.tsx';
import { PreviewCard } from './preview-card.tsx';
import { island as registrationCard } from './registration-card.island.tsx';
import { ShareRow } from './share-row.tsx';

function Badges({ event }: { event: EventSummary }): ReactNode {
  return (
    <div className={styles.badges}>
      <TypeBadge event={event} />
      <ApprovalBadge event={event} />
      <LiveBadge event={event} />
      <CountdownBadge event={event} wording="detail" />
      <Untranslated of={event} />
    </div>
  );
}

/** The duplicate warning's button posts the whole registration form, which then comes back as it was. */
function formBehind(resent: Submission<'resend'> | undefined): Submission<'register'> | undefined {
  if (resent?.values.fullname === undefined) return undefined;
  const outcome = { ok: false, httpStatus: 409, code: 'duplicate', error: undefined, fields: {} } as const;
  return { intent: 'register', values: resent.values, outcome };
}

/** A plain post is checked before its event is known, so a refusal may not yet name the faults in its answers. */
function withEveryFault(
  posted: Submission<SignUpIntent> | undefined,
  event: EventSummary,
  words: Messages['validation'],
): Submission<SignUpIntent> | undefined {
  if (posted?.outcome.ok !== false || posted.outcome.code !== 'invalid') return posted;
  const checked = checkForm(posted.intent, posted.values, words, event.questions);
  if (checked.ok) return posted;
  return { ...posted, outcome: { ...posted.outcome, fields: { ...checked.fields, ...posted.outcome.fields } } };
}

export function EventPage({ event, description, excerpt, preview }: EventDetail & { preview?: boolean }): ReactNode {
  const resent = useSubmission('resend');
  const state = usePageState();
  const { site, renderedAt, location, messages, copy } = state;
  const lang = useForeign()(event);
  const card = {
    event: { ...event, speakers: undefined, partners: undefined },
    renderedAt,
    timeZone: site.timeZone,
    asksForForm: location.query.form !== undefined,
    posted: withEveryFault(useSubmission('register', 'waitlist'), event, messages.validation) ?? formBehind(resent),
    resent,
  };
  const trail = [
    { name: messages.page.home, path: '/' },
    { name: copy.eventsPage.title, path: '/events' },
    { name: event.title, path: eventPath(event.slug), lang },
  ];
  const isPublic = !preview && event.visibility !== 'unlisted';
  const jsonLd = isPublic
    ? [eventJsonLd(state, event, excerpt, messages.events.venueWithheld), breadcrumbs(state, trail)]
    : [];
  const hasEnded = !event.cancelled && renderedAt > Date.parse(endOf(event));
  const terms = preview ? (
    <PreviewCard event={event} now={renderedAt} />
  ) : (
    <Island of={registrationCard} props={card} />
  );
  return (
    <>
      <Seo
        title={event.title}
        description={excerpt}
        path={eventPath(event.slug)}
        image={event.image}
        noindex={!isPublic}
        jsonLd={jsonLd}
      />
      <PageHero compact breadcrumb={trail} title={event.title} titleLanguage={lang} className={styles.hero}>
        <Badges event={event} />
        <HeroFacts event={event} hasEnded={hasEnded} />
      </PageHero>
      <Container className={styles.columns}>
        {hasEnded && !card.posted && !resent ? <EndedCard event={event} /> : terms}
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
              <Prose html={description} lang={lang} />
            </section>
          )}
          <Speakers speakers={event.speakers} />
          <Partners partners={event.partners} />
          {isPublic && !event.cancelled && <ShareRow event={event} />}
        </div>
      </Container>
      {/* Its cards take registrations. */}
      {!preview && (
        <UpcomingSection id="otherEvents" tone="subtle" title={messages.eventPage.otherEvents} except={event.slug} />
      )}
    </>
  );
}
