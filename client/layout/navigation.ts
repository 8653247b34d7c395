export type NavigationLink = { url: string; title: string };

export const HOME: NavigationLink = { url: '/', title: 'Home' };
export const BOOK_DEMO: NavigationLink = { url: '/#demo-form', title: 'Book Demo' };

export const SERVICE_NAVIGATION: readonly (NavigationLink & { summary: string })[] = [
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

export const COMPANY_NAVIGATION: readonly NavigationLink[] = [
  { url: '/become-partner', title: 'Become Partner' },
  { url: '/news', title: 'News' },
  { url: '/events', title: 'Events' },
];
