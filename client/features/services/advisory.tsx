import type { ReactNode } from 'react';
import { useCopy, useSite } from '#client/renderer/page-context.ts';
import { Card, CardGrid, IconTile } from '#client/ui/card.tsx';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { PointGrid } from '#client/ui/point-lists.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section, SectionHeading } from '#client/ui/section.tsx';
import { fill } from '#shared/rules/fill.ts';
import styles from './advisory.module.css';
import maturityChart from './art/maturity-chart.svg';
import { ServiceClosing, ServiceOpening } from './service-frame.tsx';

export function Advisory(): ReactNode {
  const { invitation, meta, opening, prepare, reasons, reasonsTitle, remediate } = useCopy().advisory;
  const { brandName } = useSite();
  return (
    <>
      <ServiceOpening meta={meta} opening={opening} art={maturityChart} action={invitation.action} />
      <Section>
        <IntroHeading intro={prepare} />
        {prepare.items.map(({ icon, title, text, services }) => (
          <Reveal key={title} className={styles.group}>
            <div className={styles.purpose}>
              <IconTile icon={icon} />
              <h3>{title}</h3>
              <p>{text}</p>
            </div>
            <ul className={styles.services}>
              {services.map((service) => (
                <li key={service.title}>
                  <h4>{service.title}</h4>
                  <p>{service.text}</p>
                </li>
              ))}
            </ul>
          </Reveal>
        ))}
      </Section>
      <Section tone="ink">
        <IntroHeading intro={remediate} />
        <PointGrid points={remediate.items} columns={4} />
      </Section>
      <Section>
        <SectionHeading title={fill(reasonsTitle, { brand: brandName })} align="center" />
        <CardGrid columns={2} className={styles.reasons}>
          {reasons.map(({ icon, title, text }, index) => (
            <Reveal as="li" key={title} step={index % 2}>
              <Card>
                <IconTile icon={icon} />
                <h3>{title}</h3>
                <p>{text}</p>
              </Card>
            </Reveal>
          ))}
        </CardGrid>
      </Section>
      <ServiceClosing {...invitation} />
    </>
  );
}
