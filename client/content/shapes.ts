import type { IconNode } from 'lucide';

/** The shapes in which the marketing copy is written. */
export type Point = { title: string; text: string };
export type IconPoint = Point & { icon: IconNode };

export type Intro = { eyebrow: string; title: string; text?: string };
export type Block<Item> = Intro & { items: Item[] };

/** For search results and shared links. The brand's name is added to the title. */
export type PageMeta = { title: string; description: string };

/** `picture` describes the drawing to those who cannot see it. */
export type Opening = Required<Intro> & { picture: string };
export type Invitation = Point & { action: string };

export type NavigationLink = { url: string; title: string };

export type SlideName = 'exposure' | 'misconfiguration' | 'solution' | 'visibility';
export type Slide = Omit<Opening, 'eyebrow'> & {
  name: SlideName;
  emphasis: string;
  more: { label: string; href: string };
};
/** Drawn as that many dots; a `percent` among a hundred. */
export type Statistic = { value: number; unit: 'percent' | 'count'; text: string };
export type Comparison = { topic: string; usual: string; ours: string };
