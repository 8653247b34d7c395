import { ArrowRight } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { CATALOGUE_INTRO } from '#client/content/home.ts';
import { PICTURE_SIZE, SOLUTION_CATALOGUE } from '#client/content/solutions/catalogue.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, CardGrid, CardLink } from '#client/ui/card.tsx';
import { classNames } from '#client/ui/class-names.ts';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { Section } from '#client/ui/section.tsx';
import styles from './catalogue.module.css';

const PAGE_SIZE = 8;

// Outlives the page, so that Back from a solution finds its card still there. Only a click in the browser changes it.
let lastShown = PAGE_SIZE;

function rememberShown(count: number): void {
  lastShown = count;
}

export function Catalogue(): ReactNode {
  const [shown, setShown] = useState(lastShown);
  const list = useRef<HTMLUListElement>(null);

  function loadMore(): void {
    rememberShown(shown + PAGE_SIZE);
    flushSync(() => setShown(shown + PAGE_SIZE));
    // The button may be gone now, so the keyboard carries on from the first card it added.
    list.current?.children[shown]?.querySelector('a')?.focus({ preventScroll: true });
  }

  return (
    <Section id="solutions">
      <IntroHeading intro={CATALOGUE_INTRO} />
      <CardGrid ref={list} columns={4}>
        {SOLUTION_CATALOGUE.map(({ title, snippet, image, link }, index) => (
          <Card
            as="li"
            key={link}
            media={<img loading="lazy" src={image} alt="" {...PICTURE_SIZE} className={styles.picture} />}
            className={classNames(styles.card, index >= shown && 'without-script')}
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
      {shown < SOLUTION_CATALOGUE.length && (
        <div className={classNames(styles.more, 'needs-script')}>
          <Button variant="secondary" onClick={loadMore}>
            Load More
          </Button>
        </div>
      )}
    </Section>
  );
}
