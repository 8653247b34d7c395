import type { Intro, Invitation, PageMeta } from './copy.ts';

export const NEWS_META: PageMeta = {
  title: 'News',
  description:
    'Plain explanations of cloud risk, identity, compliance and incident response, for the people who have to act on them.',
};

export const NEWS_OPENING: Required<Intro> = {
  eyebrow: 'Insights and updates',
  title: 'News',
  text: 'Plain explanations of cloud risk, for the people who have to act on it.',
};

export const NEWS_INVITATION: Invitation = {
  title: 'Curious about your own cloud?',
  text: 'See your risks, ranked, without installing an agent.',
  action: 'Book Demo',
};
