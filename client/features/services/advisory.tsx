import type { ReactNode } from 'react';
import {
  ADVISORY_INVITATION,
  ADVISORY_META,
  ADVISORY_OPENING,
  PREPARE,
  REASONS,
  REMEDIATE,
} from '#client/content/advisory.ts';
import { useSite } from '#client/renderer/page-context.ts';
import { Card, CardGrid, IconTile } from '#client/ui/card.tsx';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { PointGrid } from '#client/ui/point-lists.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section, SectionHeading } from '#client/ui/section.tsx';
import styles from './advisory.module.css';
import maturityChart from './art/maturity-chart.svg';
import { ServiceClosing, ServiceOpening } from './service-frame.tsx';

export function Advisory(): ReactNode {
  const { brandName } = useSite();
  return (
    <>
      <ServiceOpening
        meta={ADVISORY_META}
        opening={ADVISORY_OPENING}
        art={maturityChart}
        action={ADVISORY_INVITATION.action}
      />
      <Section>
        <IntroHeading intro={PREPARE} />
        {PREPARE.items.map(({ icon, title, text, services }) => (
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
        <IntroHeading intro={REMEDIATE} />
        <PointGrid points={REMEDIATE.items} columns={4} />
      </Section>
      <Section>
        <SectionHeading title={`Why Choose ${brandName}`} align="center" />
        <CardGrid columns={2} className={styles.reasons}>
          {REASONS.map(({ icon, title, text }, index) => (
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
      <ServiceClosing {...ADVISORY_INVITATION} />
    </>
  );
}
