import type { ReactNode } from 'react';
import { useSite } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { useWords } from '#client/ui/words.ts';
import styles from './link-card.module.css';

/** The frame of a page reached by an emailed link. Whatever changes inside it is read out. */
export function LinkCard({
  meta,
  children,
}: {
  meta: { title: string; description: string };
  children: ReactNode;
}): ReactNode {
  const { contactEmail } = useSite();
  return (
    <div data-tone="light" className={styles.card}>
      <Seo {...meta} />
      <div aria-live="polite" className={styles.body}>
        {children}
      </div>
      <p className={styles.help}>
        {useWords('page').needHelp} <a href={`mailto:${contactEmail}`}>{contactEmail}</a>
      </p>
    </div>
  );
}
