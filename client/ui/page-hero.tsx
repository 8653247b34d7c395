import type { ReactNode } from 'react';
import { Breadcrumb, type Crumb } from './breadcrumb.tsx';
import { ButtonRow } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './page-hero.module.css';
import { Container, Eyebrow } from './section.tsx';

type PageHeroProps = {
  title: ReactNode;
  /** Where it is not the page's. */
  titleLanguage?: string | undefined;
  eyebrow?: string;
  lead?: ReactNode;
  breadcrumb?: Crumb[];
  actions?: ReactNode;
  /** A picture: beside the text on wide screens, below it on narrow ones. */
  media?: ReactNode;
  /** Smaller type, for long titles and those that editors write. */
  compact?: boolean;
  className?: string;
  children?: ReactNode;
};

export function PageHero(props: PageHeroProps): ReactNode {
  const { title, eyebrow, lead, breadcrumb, actions, media, compact, className, children } = props;
  return (
    <div data-tone="ink" className={classNames(styles.hero, compact && styles.compact, className)}>
      <Container>
        {breadcrumb && <Breadcrumb trail={breadcrumb} className={styles.breadcrumb} />}
        <div className={classNames(styles.body, Boolean(media) && styles.split)}>
          <div className={styles.text}>
            {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
            <h1 lang={props.titleLanguage}>{title}</h1>
            {lead && <p className={styles.lead}>{lead}</p>}
            {actions && <ButtonRow className={styles.actions}>{actions}</ButtonRow>}
            {children}
          </div>
          {media && <div>{media}</div>}
        </div>
      </Container>
    </div>
  );
}
