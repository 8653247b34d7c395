import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { CATALOGUE_INTRO } from '#client/content/home.ts';
import { PICTURE_SIZE, SOLUTION_CATALOGUE } from '#client/content/solutions/catalogue.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, CardGrid, CardLink } from '#client/ui/card.tsx';
import { classNames } from '#client/ui/class-names.ts';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { Section } from '#client/ui/section.tsx';
import styles from './catalogue.module.css';

const PAGE_SIZE = 8;

export function Catalogue(): ReactNode {
  return (
    <Section id="solutions">
      <IntroHeading intro={CATALOGUE_INTRO} />
      <CardGrid columns={4}>
        {SOLUTION_CATALOGUE.map(({ title, snippet, image, link }, index) => (
          <Card
            as="li"
            key={link}
            media={<img loading="lazy" src={image} alt="" {...PICTURE_SIZE} className={styles.picture} />}
            className={classNames(styles.card, index >= PAGE_SIZE && 'without-script')}
          >
            <h3>{title}</h3>
            <p>{snippet}</p>
            <CardLink href={link} className={styles.expand}>
              Expand<span className="visually-hidden"> {title}</span>
              <ArrowRight size={16} />
            </CardLink>
          </Card>
        ))}
      </CardGrid>
      {PAGE_SIZE < SOLUTION_CATALOGUE.length && (
        <div className={classNames(styles.more, 'needs-script')} data-load-more={PAGE_SIZE}>
          <Button variant="secondary">Load More</Button>
        </div>
      )}
    </Section>
  );
}
