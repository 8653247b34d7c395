import { ArrowRight } from 'lucide';
import type { ReactNode } from 'react';
import { PICTURE_SIZE } from '#client/content/solutions/pictures.ts';
import { useCopy } from '#client/renderer/page-context.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, CardGrid, CardLink } from '#client/ui/card.tsx';
import { classNames } from '#client/ui/class-names.ts';
import { Icon } from '#client/ui/icon.tsx';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { Section } from '#client/ui/section.tsx';
import styles from './catalogue.module.css';

const PAGE_SIZE = 8;

export function Catalogue(): ReactNode {
  const { cards } = useCopy().solutions;
  const { catalogueIntro } = useCopy().home;
  return (
    <Section id="solutions">
      <IntroHeading intro={catalogueIntro} />
      <CardGrid columns={4}>
        {cards.map(({ title, snippet, image, link }, index) => (
          <Card
            as="li"
            key={link}
            media={<img loading="lazy" src={image} alt="" {...PICTURE_SIZE} className={styles.picture} />}
            className={classNames(styles.card, index >= PAGE_SIZE && 'without-script')}
          >
            <h3>{title}</h3>
            <p>{snippet}</p>
            <CardLink href={link} className={styles.expand}>
              {catalogueIntro.expand}
              <span className="visually-hidden"> {title}</span>
              <Icon of={ArrowRight} size={16} />
            </CardLink>
          </Card>
        ))}
      </CardGrid>
      {PAGE_SIZE < cards.length && (
        <div className={classNames(styles.more, 'needs-script')} data-load-more={PAGE_SIZE}>
          <Button variant="secondary">{catalogueIntro.loadMore}</Button>
        </div>
      )}
    </Section>
  );
}
