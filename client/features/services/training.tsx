import type { ReactNode } from 'react';
import {
  PROGRAMS,
  SUBJECTS,
  TOOLS,
  TRACKS,
  TRAINING_INVITATION,
  TRAINING_META,
  TRAINING_OPENING,
} from '#client/content/training.ts';
import { Accordion, AccordionItem } from '#client/ui/accordion.tsx';
import { Badge } from '#client/ui/badge.tsx';
import { Card, CardGrid, IconTile } from '#client/ui/card.tsx';
import { Drawing } from '#client/ui/drawing.tsx';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { LinkRows } from '#client/ui/link-rows.tsx';
import { CheckList, Steps } from '#client/ui/point-lists.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section } from '#client/ui/section.tsx';
import { Split } from '#client/ui/split.tsx';
import learningSteps from './art/learning-steps.svg';
import practiceLab from './art/practice-lab.svg';
import { ServiceClosing, ServiceOpening } from './service-frame.tsx';
import styles from './training.module.css';

function Programs(): ReactNode {
  return (
    <CardGrid columns={3}>
      {PROGRAMS.items.map(({ icon, audience, title, text, includes }, index) => (
        <Reveal as="li" key={title} step={index}>
          <Card className={styles.program}>
            <div className={styles.audience}>
              <IconTile icon={icon} />
              <Badge status="neutral">{audience}</Badge>
            </div>
            <h3>{title}</h3>
            <p>{text}</p>
            <CheckList items={includes} className={styles.includes} />
          </Card>
        </Reveal>
      ))}
    </CardGrid>
  );
}

export function Training(): ReactNode {
  return (
    <>
      <ServiceOpening
        meta={TRAINING_META}
        opening={TRAINING_OPENING}
        art={learningSteps}
        action={TRAINING_INVITATION.action}
      />
      <Section tone="subtle">
        <IntroHeading intro={PROGRAMS} />
        <Programs />
      </Section>
      <Section>
        <Split>
          <div>
            <IntroHeading intro={TOOLS} />
            <Drawing src={practiceLab} description={TOOLS.picture} framed className={styles.lab} />
          </div>
          <LinkRows links={TOOLS.items} />
        </Split>
      </Section>
      <Section tone="ink">
        <IntroHeading intro={TRACKS} />
        <Steps steps={TRACKS.items} across />
      </Section>
      <Section narrow>
        <IntroHeading intro={SUBJECTS} align="center" />
        <Accordion>
          {SUBJECTS.items.map(({ title, text, topics }, index) => (
            <AccordionItem key={title} title={title} group="subjects" open={index === 0}>
              <p>{text}</p>
              <CheckList items={topics} className={styles.topics} />
            </AccordionItem>
          ))}
        </Accordion>
      </Section>
      <ServiceClosing {...TRAINING_INVITATION} />
    </>
  );
}
