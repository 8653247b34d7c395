import type { ReactNode } from 'react';
import type { Invitation, Opening, PageMeta } from '#client/content/copy.ts';
import { usePage, useSite } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { breadcrumbs } from '#client/renderer/structured-data.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Drawing } from '#client/ui/drawing.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section } from '#client/ui/section.tsx';
import styles from './service-frame.module.css';

type ServiceOpeningProps = { meta: PageMeta; opening: Opening; art: string; action: string; href?: string };

export function ServiceOpening({ meta, opening, art, action, href = '/#demo-form' }: ServiceOpeningProps): ReactNode {
  const site = useSite();
  const trail = [
    { name: 'Home', path: '/' },
    { name: opening.title, path: usePage().pathname },
  ];
  return (
    <>
      <Seo {...meta} jsonLd={[breadcrumbs(site, trail)]} />
      <PageHero
        breadcrumb={trail}
        eyebrow={opening.eyebrow}
        title={opening.title}
        lead={opening.text}
        media={<Drawing src={art} description={opening.picture} />}
        actions={
          <ButtonLink href={href} size="lg" arrow>
            {action}
          </ButtonLink>
        }
      />
    </>
  );
}

export function ServiceClosing({ title, text, action }: Invitation): ReactNode {
  const { contactEmail } = useSite();
  return (
    <Section tone="subtle">
      <Reveal data-tone="ink" className={styles.closing}>
        <div>
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        <div className={styles.contact}>
          <ButtonLink href="/#demo-form" size="lg" arrow>
            {action}
          </ButtonLink>
          <span>
            or write to <a href={`mailto:${contactEmail}`}>{contactEmail}</a>
          </span>
        </div>
      </Reveal>
    </Section>
  );
}
