import { Lightbulb, Users } from 'lucide';
import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
import { ButtonLink, ButtonRow } from '#client/ui/button.tsx';
import { IconTile } from '#client/ui/card.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section, SectionHeading } from '#client/ui/section.tsx';
import { useWords } from '#client/ui/words.ts';
import type { PublicEvent } from '#shared/contracts/answers.ts';
import type { Read } from '#shared/core-reader.ts';
import type { EventSummary } from '../event-summary.ts';
import { ClosedEvents } from './closed-events.tsx';
import { EventCards, EventsFailed, SignUpDialog } from './event-cards.tsx';
import styles from './events-page.module.css';
import { PastEvents } from './past-events.tsx';

export type EventLists = { active: Read<EventSummary[]>; closed: Read<EventSummary[]>; past: PublicEvent[] };

function Steps(): ReactNode {
  return (
    <ol aria-label={useWords('eventLists').steps} className={styles.steps}>
      {useCopy().eventsPage.steps.map(({ title, text }) => (
        <li key={title}>
          <strong>{title}</strong>
          {text}
        </li>
      ))}
    </ol>
  );
}

function Contact(): ReactNode {
  const { title, text, demo, partner } = useCopy().eventsPage.contact;
  return (
    <Reveal data-tone="ink" className={styles.contact}>
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <ButtonRow>
        <ButtonLink href="/#demo-form" size="lg">
          {demo}
        </ButtonLink>
        <ButtonLink href="/become-partner" size="lg" variant="secondary">
          {partner}
        </ButtonLink>
      </ButtonRow>
    </Reveal>
  );
}

function WhyAttend(): ReactNode {
  const { why } = useCopy().eventsPage;
  const reasons = [
    { ...why.knowledge, icon: Lightbulb },
    { ...why.networking, icon: Users },
  ];
  return (
    <div className={styles.why}>
      <SectionHeading title={why.title} lead={why.lead} className={styles.whyHeading} />
      {reasons.map(({ title, text, icon }, index) => (
        <Reveal key={title} step={index} className={styles.reason}>
          <IconTile icon={icon} />
          <h3>{title}</h3>
          <p>{text}</p>
        </Reveal>
      ))}
    </div>
  );
}

export function EventsPage({ active, closed, past }: EventLists): ReactNode {
  const copy = useCopy().eventsPage;
  // When both lists fail, one message and one button serve them both.
  const showsClosed = closed.state === 'loaded' ? closed.value.length > 0 : active.state === 'loaded';
  return (
    <>
      <PageHero
        compact
        eyebrow={copy.title}
        title={copy.heading}
        lead={copy.lead}
        media={<Steps />}
        className={styles.hero}
      />
      <Section tone="subtle" className={styles.lists}>
        <section aria-labelledby="active-events">
          <h2 id="active-events">{copy.activeTitle}</h2>
          <EventCards events={active} leading />
          <SignUpDialog />
        </section>
        {showsClosed && (
          <section aria-labelledby="closed-events">
            <h2 id="closed-events">{copy.closedTitle}</h2>
            {closed.state === 'loaded' ? <ClosedEvents events={closed.value} /> : <EventsFailed />}
          </section>
        )}
        {past.length > 0 && (
          <section aria-labelledby="past-events">
            <h2 id="past-events">{copy.pastTitle}</h2>
            <PastEvents events={past} />
          </section>
        )}
      </Section>
      <Section>
        <Contact />
        <WhyAttend />
      </Section>
    </>
  );
}
