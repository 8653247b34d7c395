import type { Intro, Invitation, PageMeta } from '../shapes.ts';

const meta: PageMeta = {
  title: 'News',
  description:
    'Plain explanations of cloud risk, identity, compliance and incident response, for the people who have to act on them.',
};

const opening: Required<Intro> = {
  eyebrow: 'Insights and updates',
  title: 'News',
  text: 'Plain explanations of cloud risk, for the people who have to act on it.',
};

const invitation: Invitation = {
  title: 'Curious about your own cloud?',
  text: 'See your risks, ranked, without installing an agent.',
  action: 'Book Demo',
};

export const news = { meta, opening, invitation };
