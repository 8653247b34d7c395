import { Gift, Repeat, ShieldCheck, TrendingUp, Wrench } from 'lucide';
import type { Block, IconPoint, Intro, Opening, PageMeta, Point } from '../shapes.ts';

const meta: PageMeta = {
  title: 'Become a Partner',
  description:
    'Resell agentless cloud security in Indonesia, with recurring revenue, sales tools, a bonus program and engineers in Jakarta behind every deal.',
};

const opening: Opening = {
  eyebrow: 'Reseller program',
  title: 'Become a Partner',
  text: 'Your customers are moving to the cloud and asking who will secure it. Bring the relationship. We bring the products, the engineers and the support.',
  picture:
    'A map of Indonesia with links from Jakarta to cities across the islands, beside a chart of renewing revenue.',
};

const apply = 'Apply now';

const benefits: Block<IconPoint> = {
  eyebrow: 'Partner benefits',
  title: 'Build a cloud security practice without starting from zero',
  items: [
    {
      icon: TrendingUp,
      title: 'A High-Growth Market in Indonesia',
      text: 'The large cloud providers now run regions in the country, and the personal data protection law makes security a board matter. Organizations of every size need a supplier they already trust.',
    },
    {
      icon: ShieldCheck,
      title: 'Top-Tier Solutions',
      text: 'Offer Orca Security and WithSecure Elements Cloud, backed by our advisory, managed and training services.',
    },
    {
      icon: Repeat,
      title: 'Recurring Revenue',
      text: 'Subscriptions renew, and they grow as your customer’s cloud does.',
    },
    {
      icon: Wrench,
      title: 'Partner Tools',
      text: 'Demo support, sales material and technical training for your own team.',
    },
    {
      icon: Gift,
      title: 'Bonus Program',
      text: 'Earn rewards on top of your margin when you reach the targets we agree.',
    },
  ],
};

const differences: Block<Point> & { picture: string } = {
  eyebrow: 'Easier to sell',
  title: 'What Makes Us Different',
  picture: 'A seven-day trial: connect an account, discover its risks, review them with our engineer, then propose.',
  text: 'Security deals stall on long pilots and hard rollouts. An agentless product has neither.',
  items: [
    {
      title: 'The trial makes the case',
      text: 'A prospect connects a cloud account and sees their own risks during the 7-day free trial. You discuss their findings, not your slides.',
    },
    {
      title: 'No rollout to staff',
      text: 'With no agents to install or upgrade, a small team can serve many customers and spend its hours on advice.',
    },
    {
      title: 'Engineers in your time zone',
      text: 'Our Jakarta team joins your demos, helps with setup and takes the hard questions.',
    },
  ],
};

const risksCovered: Intro = {
  eyebrow: 'What you can promise',
  title: 'Risk Covered',
  text: 'One subscription covers six kinds of risk, so your customer has one product to buy and one list to work through.',
};

const application: Block<Point> = {
  eyebrow: 'Apply',
  title: 'Tell us about your business',
  items: [
    { title: 'Send your application', text: 'Say who your customers are and what you sell them today.' },
    { title: 'Meet the team', text: 'We go through the products, the terms and where we fit together.' },
    { title: 'Win the first deal with us', text: 'We train your people and join your first customer meetings.' },
  ],
};

export const partner = { meta, opening, apply, benefits, differences, risksCovered, application };
