/** The words that all solution pages share. */
export const SOLUTION_TEMPLATE = {
  bookDemo: 'Book Demo',
  challenge: 'The Challenge',
  features: { eyebrow: 'The Solution', title: 'What the platform does about it' },
  faqs: { eyebrow: 'FAQ', title: 'Frequently asked questions' },
  related: 'Related solutions',
};
