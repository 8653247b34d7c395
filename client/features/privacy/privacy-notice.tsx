import type { ReactNode } from 'react';
import { useCopy, useSite } from '#client/renderer/page-context.ts';
import { Prose } from '#client/ui/prose.tsx';
import { Section } from '#client/ui/section.tsx';
import styles from './privacy-notice.module.css';

export function PrivacyNotice(): ReactNode {
  const { erasure, sections } = useCopy().privacy;
  const { brandName, officeAddress, contactEmail } = useSite();
  return (
    <Section>
      {sections.map(({ id, title, items }) => (
        <div key={id} id={id} className={styles.part}>
          <h2>{title}</h2>
          <Prose>
            <dl>
              {items.map((item) => (
                <div key={item.title}>
                  <dt>{item.title}</dt>
                  <dd>{item.text}</dd>
                </div>
              ))}
            </dl>
          </Prose>
        </div>
      ))}
      <div id="erasure" className={styles.part}>
        <h2>{erasure.title}</h2>
        <Prose>
          <p>{erasure.text}</p>
          <address>
            <strong>{brandName}</strong>, {officeAddress}
            <br />
            <a href={`mailto:${contactEmail}`}>{contactEmail}</a>
          </address>
        </Prose>
      </div>
    </Section>
  );
}
