import type { Point } from '../shapes.ts';

export const eventsTeaser = {
  eyebrow: 'Events',
  title: 'Learn it with us, in Jakarta or online',
  lead: 'Workshops, briefings and webinars. All are free, and none needs an account.',
};

export const eventsPage = {
  title: 'Events',
  description:
    'Free cloud security workshops, briefings and webinars in Jakarta and online. See what is coming up and reserve a seat.',
  heading: 'Cloud security, taught by working through it',
  lead: 'Workshops, briefings and webinars for the people who run and defend cloud estates. Every event is free.',
  activeTitle: 'Upcoming Events',
  closedTitle: 'Coming up, no longer taking registrations',
  pastTitle: 'Past events',
  steps: [
    { title: 'Reserve a seat', text: 'A short form, with no account to create.' },
    { title: 'Confirm by email', text: 'Open the link we send to keep your seat.' },
    { title: 'Get the details', text: 'We email you when and where to join.' },
  ] satisfies Point[],
  contact: {
    title: 'Would you rather see it on your own cloud?',
    text: 'Book a demo with your own questions in hand, or talk to us about offering these solutions to your customers.',
    demo: 'Book a Demo',
    partner: 'Become a Partner',
  },
  why: {
    title: 'Why Attend',
    lead: 'A few hours away from the alert queue, spent on what makes it shorter.',
    knowledge: {
      title: 'Expert Knowledge',
      text: 'See how cloud attacks unfold, from a leaked key to the data it reaches, and which fix breaks the chain soonest. You leave with checks to run on your own accounts.',
    } satisfies Point,
    networking: {
      title: 'Networking',
      text: 'Meet security leads, platform engineers and auditors who answer to the same regulators as you, and compare what has worked and what has not.',
    } satisfies Point,
  },
};
