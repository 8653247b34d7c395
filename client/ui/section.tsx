import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './section.module.css';

type ContainerProps = ComponentProps<'div'> & { narrow?: boolean };

export function Container({ narrow, className, ...attributes }: ContainerProps): ReactNode {
  return <div {...attributes} className={classNames(styles.container, narrow && styles.narrow, className)} />;
}

type SectionProps = ComponentProps<'section'> & { tone?: 'white' | 'subtle' | 'ink'; narrow?: boolean };

export function Section({ tone = 'white', narrow, className, children, ...attributes }: SectionProps): ReactNode {
  return (
    <section
      {...attributes}
      data-tone={tone === 'ink' ? 'ink' : undefined}
      className={classNames(styles.section, styles[tone], className)}
    >
      <Container narrow={narrow}>{children}</Container>
    </section>
  );
}

export function Eyebrow({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.eyebrow}>{children}</p>;
}

type SectionHeadingProps = {
  title: ReactNode;
  /** Put on the heading, for a section's `aria-labelledby`. */
  id?: string;
  eyebrow?: string;
  lead?: ReactNode;
  align?: 'start' | 'center';
  action?: ReactNode;
  className?: string;
};

export function SectionHeading({ title, id, eyebrow, lead, align, action, className }: SectionHeadingProps): ReactNode {
  return (
    <div className={classNames(styles.heading, align === 'center' && styles.center, className)}>
      <div className={styles.headingText}>
        {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
        <h2 id={id}>{title}</h2>
        {lead && <p className={styles.lead}>{lead}</p>}
      </div>
      {action}
    </div>
  );
}
