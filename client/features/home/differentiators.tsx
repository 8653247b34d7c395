import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DIFFERENTIATORS } from '#client/content/home.ts';
import { useSite } from '#client/renderer/page-context.ts';
import { IntroHeading } from '#client/ui/intro-heading.tsx';
import { Reveal } from '#client/ui/reveal.tsx';
import { Section } from '#client/ui/section.tsx';
import styles from './differentiators.module.css';

export function Differentiators(): ReactNode {
  const { brandName } = useSite();
  return (
    <Section id="differentiators">
      <IntroHeading intro={DIFFERENTIATORS} align="center" />
      <Reveal>
        <table className={styles.comparison}>
          <thead>
            <tr>
              <th scope="col">
                <span className="visually-hidden">Topic</span>
              </th>
              <th scope="col">{DIFFERENTIATORS.usual}</th>
              <th scope="col">With {brandName}</th>
            </tr>
          </thead>
          <tbody>
            {DIFFERENTIATORS.items.map(({ topic, usual, ours }) => (
              <tr key={topic}>
                <th scope="row">{topic}</th>
                <td>
                  <Minus size={18} />
                  {usual}
                </td>
                <td>
                  <Check size={18} strokeWidth={2.5} />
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
