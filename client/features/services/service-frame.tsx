import type { ReactNode } from 'react';
import type { Invitation, Opening, PageMeta } from '#client/content/shapes.ts';
import { useCopy, usePage, usePageState, useSite } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { breadcrumbs } from '#client/renderer/structured-data.ts';
import { ButtonLink, ButtonRow } from '#client/ui/button.tsx';
import { Drawing } from '#client/ui/drawing.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section } from '#client/ui/section.tsx';
import { useWords } from '#client/ui/words.ts';
import { fill } from '#shared/rules/fill.ts';
import styles from './service-frame.module.css';

type ServiceOpeningProps = { meta: PageMeta; opening: Opening; art: string; action: string; href?: string };

export function ServiceOpening({ meta, opening, art, action, href = '#contact' }: ServiceOpeningProps): ReactNode {
  const reader = usePageState();
  const trail = [
    { name: useWords('page').home, path: '/' },
    { name: opening.title, path: usePage().pathname },
  ];
  return (
    <>
      <Seo {...meta} jsonLd={[breadcrumbs(reader, trail)]} />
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

/** Leads with email, since the demo form asks for a product and a service is not one. */
export function ServiceClosing({ title, text, action }: Invitation): ReactNode {
  const { contactEmail } = useSite();
  return (
    <Section id="contact" tone="subtle" className={styles.band}>
      <Reveal data-tone="ink" className={styles.closing}>
        <div>
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        <div className={styles.contact}>
          <ButtonRow>
            <ButtonLink href={`mailto:${contactEmail}`} size="lg" arrow>
              {action}
            </ButtonLink>
            <ButtonLink href="/#demo-form" size="lg" variant="secondary">
              {useCopy().layout.bookDemo.title}
            </ButtonLink>
          </ButtonRow>
          <span>{fill(useWords('contact').writeTo, { email: contactEmail })}</span>
        </div>
      </Reveal>
    </Section>
  );
}
