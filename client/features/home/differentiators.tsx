import { Check, Minus } from 'lucide';
import type { ReactNode } from 'react';
import { useCopy, useSite } from '#client/renderer/page-context.ts';
import { Icon } from '#client/ui/icon.tsx';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section } from '#client/ui/section.tsx';
import { fill } from '#shared/rules/fill.ts';
import styles from './differentiators.module.css';

export function Differentiators(): ReactNode {
  const { differentiators } = useCopy().home;
  const { brandName } = useSite();
  return (
    <Section id="differentiators">
      <IntroHeading intro={differentiators} align="center" />
      <Reveal>
        <table className={styles.comparison}>
          <thead>
            <tr>
              <th scope="col">
                <span className="visually-hidden">{differentiators.topic}</span>
              </th>
              <th scope="col">{differentiators.usual}</th>
              <th scope="col">{fill(differentiators.ours, { brand: brandName })}</th>
            </tr>
          </thead>
          <tbody>
            {differentiators.items.map(({ topic, usual, ours }) => (
              <tr key={topic}>
                <th scope="row">{topic}</th>
                <td>
                  <Icon of={Minus} size={18} />
                  {usual}
                </td>
                <td>
                  <Icon of={Check} size={18} strokeWidth={2.5} />
                  {ours}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Reveal>
    </Section>
  );
}
