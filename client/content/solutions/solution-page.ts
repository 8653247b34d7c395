import type { SolutionSlug } from '#shared/solution-slugs.ts';

export type SolutionUrl = `/solutions/${SolutionSlug}`;

export interface SolutionNavigationEntry {
  url: SolutionUrl;
  title: string;
  /** The heading of its column in the menu. */
  group: string;
}

export interface SolutionCard {
  title: string;
  snippet: string;
  /** The page's hero illustration. It repeats the title, so a card shows it with an empty alt. */
  image: string;
  link: SolutionUrl;
}

export interface PainPoint {
  title: string;
  description: string;
}

export interface Feature {
  /** A file name, without `.svg`, in client/public/illustrations/solutions/{slug}. */
  image: string;
  alt: string;
  title: string;
  /** HTML. */
  description: string;
}

export interface Faq {
  question: string;
  /** HTML. */
  answer: string;
}

/** The copy of one page. Its HTML is shown as written, so it must never come from a visitor. */
export interface SolutionPage {
  url: SolutionSlug;
  title: string;
  /** Also the page's meta description: at most 160 characters. */
  desc: string;
  heroAlt: string;
  /** Three short facts under the hero. */
  highlights: readonly [string, string, string];
  challenge: string;
  challenge_desc: string;
  /** Three to five. */
  partner_info: readonly PainPoint[];
  features: readonly Feature[];
  /** Heads the closing Book Demo block. */
  invitation: string;
  /** Without any, the page has no FAQ section. */
  faqs: readonly Faq[];
  related: readonly [SolutionSlug, SolutionSlug, SolutionSlug];
}
