import type { ReactNode } from 'react';
import { useCopy } from '#client/renderer/page-context.ts';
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
  const { programs } = useCopy().training;
  return (
    <CardGrid columns={3}>
      {programs.items.map(({ icon, audience, title, text, includes }, index) => (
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
  const { programs, subjects, tools, tracks, invitation, meta, opening } = useCopy().training;
  return (
    <>
      <ServiceOpening meta={meta} opening={opening} art={learningSteps} action={invitation.action} />
      <Section tone="subtle">
        <IntroHeading intro={programs} />
        <Programs />
      </Section>
      <Section>
        <Split>
          <div>
            <IntroHeading intro={tools} />
            <Drawing src={practiceLab} description={tools.picture} framed className={styles.lab} />
          </div>
          <LinkRows links={tools.items} />
        </Split>
      </Section>
      <Section tone="ink">
        <IntroHeading intro={tracks} />
        <Steps steps={tracks.items} across />
      </Section>
      <Section narrow>
        <IntroHeading intro={subjects} align="center" />
        <Accordion>
          {subjects.items.map(({ title, text, topics }, index) => (
            <AccordionItem key={title} title={title} group="subjects" open={index === 0}>
              <p>{text}</p>
              <CheckList items={topics} className={styles.topics} />
            </AccordionItem>
          ))}
        </Accordion>
      </Section>
      <ServiceClosing {...invitation} />
    </>
  );
}
