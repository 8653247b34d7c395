import type { Copy } from '#client/content/copy.ts';
import { PICTURE_SIZE, picturePath, sharePicturePath } from '#client/content/solutions/pictures.ts';
import type { Faq, Feature, SolutionCard, SolutionPage } from '#client/content/solutions/solution-page.ts';
import type { JsonLd } from '#client/renderer/structured-data.ts';
import { plainText } from '#shared/rules/excerpt.ts';
import { isSolutionSlug } from '#shared/solution-slugs.ts';

export interface Picture {
  src: string;
  alt: string;
  width: number;
  height: number;
}

export type FeatureView = Pick<Feature, 'title' | 'description'> & { picture: Picture };

export interface SolutionView extends Omit<SolutionPage, 'heroAlt' | 'features' | 'related'> {
  group: string | undefined;
  hero: Picture;
  shareImage: string;
  features: FeatureView[];
  offer: string;
  related: Omit<SolutionCard, 'image'>[];
  structuredData: JsonLd[];
}

function faqPage(faqs: readonly Faq[]): JsonLd {
  return {
    '@type': 'FAQPage',
    mainEntity: faqs.map(({ question, answer }) => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: { '@type': 'Answer', text: plainText(answer) },
    })),
  };
}

/** Everything that one solution's page shows, or null when there is no such solution. */
export function solutionView({ solutions, home }: Copy, slug: string): SolutionView | null {
  if (!isSolutionSlug(slug)) return null;
  const { heroAlt, features, related, ...copy } = solutions.pages[slug];
  const picture = (name: string, alt: string): Picture => ({ src: picturePath(slug, name), alt, ...PICTURE_SIZE });
  return {
    ...copy,
    group: solutions.navigation.find(({ url }) => url === `/solutions/${slug}`)?.group,
    hero: picture('hero', heroAlt),
    shareImage: sharePicturePath(slug),
    features: features.map(({ image, alt, ...text }) => ({ ...text, picture: picture(image, alt) })),
    offer: home.offer,
    related: related
      .flatMap((other) => solutions.cards.filter(({ link }) => link === `/solutions/${other}`))
      .map(({ title, snippet, link }) => ({ title, snippet, link })),
    structuredData: copy.faqs.length > 0 ? [faqPage(copy.faqs)] : [],
  };
}
