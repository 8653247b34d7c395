import type { NavigationLink } from '../shapes.ts';

const home: NavigationLink = { url: '/', title: 'Home' };
const bookDemo: NavigationLink = { url: '/#demo-form', title: 'Book Demo' };

const services: readonly (NavigationLink & { summary: string })[] = [
  {
    url: '/advisory-consultancy',
    title: 'Advisory & Consultancy',
    summary: 'Assessments, penetration tests and a roadmap to close the gaps.',
  },
  {
    url: '/managed-security-service-provider',
    title: 'Managed Security Service Provider (MSSP)',
    summary: 'Round-the-clock monitoring, forensics and incident response.',
  },
  {
    url: '/training-certification',
    title: 'Training & Certification',
    summary: 'Programs and certification tracks, from first steps to management.',
  },
];

const company: readonly NavigationLink[] = [
  { url: '/become-partner', title: 'Become Partner' },
  { url: '/news', title: 'News' },
  { url: '/events', title: 'Events' },
];

/** The header and the footer. */
export const layout = {
  home,
  bookDemo,
  services,
  company,
  headings: { solutions: 'Solutions', services: 'Services', company: 'Company' },
  about: 'Agentless cloud security, with the advisory, managed services and training to put it to work.',
  copyright: '© {year} {brand}. All rights reserved.',
  privacy: 'Privacy',
  skip: 'Skip to content',
  /** For screen readers. */
  labels: { main: 'Main', menu: 'Menu', footer: 'Footer', backToTop: 'Back to top' },
};
