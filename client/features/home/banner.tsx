import type { ReactNode } from 'react';
import type { Slide, SlideName } from '#client/content/shapes.ts';
import { useCopy } from '#client/renderer/page-context.ts';
import { ButtonLink, ButtonRow } from '#client/ui/button.tsx';
import { Carousel } from '#client/ui/carousel.tsx';
import { Drawing } from '#client/ui/drawing.tsx';
import { Container } from '#client/ui/section.tsx';
import attackPath from './art/attack-path.svg';
import misconfiguration from './art/misconfiguration.svg';
import onePlatform from './art/one-platform.svg';
import snapshotScan from './art/snapshot-scan.svg';
import styles from './banner.module.css';

const ART: Record<SlideName, string> = {
  exposure: attackPath,
  misconfiguration,
  solution: onePlatform,
  visibility: snapshotScan,
};

function BannerSlide({ name, title, emphasis, text, more, picture }: Slide): ReactNode {
  return (
    <div className={styles.slide}>
      <div className={styles.words}>
        <h2>
          {title} <span>{emphasis}</span>
        </h2>
        <p>{text}</p>
        <ButtonRow className={styles.actions}>
          <ButtonLink href="#demo-form" size="lg">
            {useCopy().layout.bookDemo.title}
          </ButtonLink>
          <ButtonLink href={more.href} variant="text" arrow>
            {more.label}
          </ButtonLink>
        </ButtonRow>
      </div>
      <Drawing src={ART[name]} description={picture} className={styles.art} />
    </div>
  );
}

export function Banner(): ReactNode {
  const { coverage, headline, offer, slidesLabel, slides } = useCopy().home;
  return (
    <div data-tone="ink" className={styles.banner}>
      <Container className={styles.stage}>
        <h1 className={styles.headline}>{headline}</h1>
        <Carousel
          label={slidesLabel}
          slides={slides.map((slide) => ({ name: slide.name, content: <BannerSlide {...slide} /> }))}
        />
      </Container>
      <div className={styles.strip}>
        <Container className={styles.facts}>
          <a href="#demo-form" className={styles.offer}>
            {offer}
          </a>
          <ul className={styles.coverage}>
            {coverage.map(({ title, text }) => (
              <li key={text}>
                <strong>{title}</strong> {text}
              </li>
            ))}
          </ul>
        </Container>
      </div>
    </div>
  );
}
