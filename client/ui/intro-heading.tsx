import type { ReactNode } from 'react';
import { SectionHeading } from './section.tsx';

type IntroHeadingProps = { intro: { eyebrow: string; title: string; text?: string }; align?: 'center' };

/** A section's heading, straight from its copy. */
export function IntroHeading({ intro, align }: IntroHeadingProps): ReactNode {
  return <SectionHeading eyebrow={intro.eyebrow} title={intro.title} lead={intro.text} align={align} />;
}
