import { CircleCheck } from 'lucide';
import type { ReactNode } from 'react';
import { usePageState } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { breadcrumbs } from '#client/renderer/structured-data.ts';
import { Icon } from '#client/ui/icon.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';
import { RevealOffset } from '#client/ui/reveal.tsx';
import { useWords } from '#client/ui/words.ts';
import { Challenge } from './challenge.tsx';
import { BookDemo, DemoInvitation } from './demo-invitation.tsx';
import { FeatureBlocks } from './feature-blocks.tsx';
import { Questions } from './questions.tsx';
import { RelatedSolutions } from './related-solutions.tsx';
import type { SolutionView } from './solution-view.ts';
import styles from './solution.module.css';

const REVEAL_OFFSET = 100;

export function Solution({ solution }: { solution: SolutionView }): ReactNode {
  const { url, title, desc, hero, faqs } = solution;
  const trail = [
    { name: useWords('page').home, path: '/' },
    { name: title, path: `/solutions/${url}` },
  ];
  const jsonLd = [breadcrumbs(usePageState(), trail), ...solution.structuredData];
  return (
    <RevealOffset value={REVEAL_OFFSET}>
      <Seo title={title} description={desc} image={solution.shareImage} jsonLd={jsonLd} />
      <PageHero
        compact
        breadcrumb={trail}
        eyebrow={solution.group}
        title={title}
        lead={desc}
        actions={<BookDemo />}
        media={<img {...hero} alt={hero.alt} fetchPriority="high" className={styles.picture} />}
      >
        <ul className={styles.highlights}>
          {solution.highlights.map((highlight) => (
            <li key={highlight}>
              <Icon of={CircleCheck} size={18} />
              {highlight}
            </li>
          ))}
        </ul>
      </PageHero>
      <Challenge headline={solution.challenge} text={solution.challenge_desc} painPoints={solution.partner_info} />
      <FeatureBlocks features={solution.features}>
        <DemoInvitation title={solution.invitation} offer={solution.offer} />
      </FeatureBlocks>
      {faqs.length > 0 && <Questions faqs={faqs} />}
      <RelatedSolutions solutions={solution.related} />
    </RevealOffset>
  );
}
