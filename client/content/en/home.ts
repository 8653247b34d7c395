import type { Block, Comparison, Intro, PageMeta, Point, Slide, Statistic } from '../shapes.ts';

const meta: PageMeta = {
  title: 'Agentless Cloud Security, Advisory and Training',
  description:
    'See every cloud risk without installing an agent, and fix the ones that lead to your data. Cloud security, managed services and training from Jakarta.',
};

const headline = 'Agentless cloud security, from Jakarta';
const offer = 'Get Started from $2,000, includes a 7-Day Free Trial';

const slidesLabel = 'Highlights';
const slides: Slide[] = [
  {
    name: 'exposure',
    title: 'One exposed asset,',
    emphasis: 'a thousand ways in.',
    text: 'At 13% of organizations, a single cloud asset gives rise to over 1,000 attack paths. Find yours before someone else does.',
    more: { label: 'See the numbers', href: '#statistics' },
    picture:
      'An attack path from the internet, through an unpatched server and an over-privileged role, to customer data.',
  },
  {
    name: 'misconfiguration',
    title: 'A breach can start',
    emphasis: 'with one setting.',
    text: 'A public bucket, an open port, an admin without MFA. Catch a misconfigured cloud while it is still only a mistake.',
    more: { label: 'Check posture', href: '/solutions/cloud-security-posture-management' },
    picture:
      'Four settings of a cloud account: a public bucket, an open SSH port and missing MFA fail, and disk encryption passes.',
  },
  {
    name: 'solution',
    title: 'Every cloud you run,',
    emphasis: 'one list to fix.',
    text: 'One agentless cloud security solution for workloads, identities, data and code, with the worst risk always on top.',
    more: { label: 'See the platform', href: '#platform' },
    picture: 'Three clouds connect through read-only access to a single ranked list of risks.',
  },
  {
    name: 'visibility',
    title: 'Full visibility,',
    emphasis: 'agentless by design.',
    text: 'Workloads are scanned from a snapshot of their disks: nothing to install or restart, and no load on production.',
    more: { label: 'How it works', href: '/solutions/agentless-sidescanning' },
    picture: 'Servers keep running while a read-only snapshot of their disks is scanned and a flaw is found.',
  },
];

const coverage: Point[] = [
  { title: '150+', text: 'compliance frameworks' },
  { title: '1300+', text: 'configuration controls' },
  { title: '20+', text: 'vulnerability sources' },
  { title: '50+', text: 'AI tools detected' },
];

const challenges: Block<Point> & { picture: string } = {
  eyebrow: 'Cloud security challenges',
  title: 'The cloud changes faster than anyone can review it',
  text: 'Most security teams have more findings than hours. What they lack is a way to tell which of them an attacker could use today.',
  picture: 'A funnel narrows a mass of alerts to a few by asking what can be reached and what lies behind it.',
  items: [
    {
      title: 'Assets nobody is watching',
      text: 'A test server from last year has no agent and no owner, but it still has a public address and a route into production.',
    },
    {
      title: 'Alerts without context',
      text: 'The same flaw scores “critical” on an isolated build machine and on your payment gateway. Only one is an emergency.',
    },
    {
      title: 'A console for every problem',
      text: 'One tool sees the open port, another the stolen key, a third the database. None of them sees the path that joins the three.',
    },
    {
      title: 'Audits that start from nothing',
      text: 'Evidence is gathered by hand, account by account, and is out of date before the auditor reads it.',
    },
  ],
};

const statistics: Block<Statistic> & { source: { label: string; publisher: string; report: string } } = {
  eyebrow: 'The state of cloud security',
  title: 'What real cloud estates look like from the inside',
  source: { label: 'Source:', publisher: 'Orca Security', report: '2025 State of Cloud Security Report' },
  items: [
    { value: 13, unit: 'percent', text: 'of organizations have one asset that gives rise to over 1,000 attack paths' },
    {
      value: 38,
      unit: 'percent',
      text: 'of organizations with sensitive data in databases have those databases publicly exposed',
    },
    { value: 115, unit: 'count', text: 'vulnerabilities are present in the average cloud asset' },
    { value: 58, unit: 'percent', text: 'of organizations have a vulnerability more than 20 years old' },
    { value: 32, unit: 'percent', text: 'of assets are neglected: an unsupported system, or no patch in 180 days' },
    { value: 76, unit: 'percent', text: 'of organizations have a public-facing asset that allows lateral movement' },
    { value: 85, unit: 'percent', text: 'of organizations have plaintext secrets in source repositories' },
    { value: 93, unit: 'percent', text: 'of organizations have a privileged Kubernetes service account' },
  ],
};

const differentiators: Block<Comparison> & { topic: string; usual: string; ours: string } = {
  eyebrow: 'What makes us different',
  title: 'Less to deploy, and more that gets fixed',
  topic: 'Topic',
  usual: 'Agents and point tools',
  ours: 'With {brand}',
  items: [
    {
      topic: 'Rollout',
      usual: 'Software on every host, and a change request for each',
      ours: 'One role for each cloud account, and nothing on your hosts',
    },
    {
      topic: 'Coverage',
      usual: 'Only the machines someone remembered to enroll',
      ours: 'New, idle and stopped workloads, found automatically',
    },
    {
      topic: 'Performance',
      usual: 'Scans compete with your applications for CPU',
      ours: 'Scans run on a snapshot, away from production',
    },
    {
      topic: 'Priorities',
      usual: 'A severity score that ignores your environment',
      ours: 'Ranked by exposure, privilege and the data at stake',
    },
    {
      topic: 'Support',
      usual: 'A license key and a ticket queue',
      ours: 'A Jakarta team that also advises, monitors and trains',
    },
  ],
};

const riskIntro: Intro = {
  eyebrow: 'Risk categories',
  title: 'Six kinds of risk, found in the same scan',
  text: 'Attackers chain small weaknesses together. Looking for all of them at once is the only way to see the chain.',
};

const platform: Block<Point> & { picture: string } = {
  eyebrow: 'The platform',
  title: 'Every layer of your cloud in one model',
  text: 'We supply, set up and support the Orca Security platform. It reads configuration, workloads, identities and data together, so separate findings become one attack path.',
  picture:
    'Four stacked layers, configuration, workloads, identities and data, with one attack path running through them all.',
  items: [
    { title: 'Connect', text: 'Grant a role in AWS, Azure or Google Cloud. Every asset in the account is discovered.' },
    { title: 'Scan', text: 'Disk snapshots and cloud APIs reveal the software, secrets, permissions and data.' },
    { title: 'Prioritize', text: 'Findings are joined into attack paths and ranked by what each one could reach.' },
    { title: 'Fix', text: 'The owner gets a ticket with the cause and the remedy. The next scan confirms it.' },
  ],
};

const catalogueIntro: Intro & { expand: string; loadMore: string } = {
  eyebrow: 'Solutions',
  title: 'Start with the risk that worries you most',
  text: 'From the first commit to the running workload. Every solution draws on the same scan, so the next one needs no new rollout.',
  expand: 'Expand',
  loadMore: 'Load More',
};

const services: Block<Point & { href: string }> = {
  eyebrow: 'Services',
  title: 'And the people to put it to work',
  text: 'A platform finds the risk. Our consultants, analysts and trainers help you do something about it.',
  items: [
    {
      title: 'Advisory & Consultancy',
      text: 'Penetration tests, maturity assessments and a roadmap your auditor and your board can both follow.',
      href: '/advisory-consultancy',
    },
    {
      title: 'Managed Security',
      text: 'A 24/7 security operations center, with forensics and incident response when it counts.',
      href: '/managed-security-service-provider',
    },
    {
      title: 'Training & Certification',
      text: 'Practical courses for everyone from the finance desk to the red team.',
      href: '/training-certification',
    },
  ],
};

const demo: Block<Point> = {
  eyebrow: 'Book a demo',
  title: 'See what an attacker would find in your cloud',
  text: `${offer}.`,
  items: [
    { title: 'Tell us what you run', text: 'We get in touch to learn your clouds, your deadlines and your concerns.' },
    { title: 'Get a guided demo', text: 'An engineer walks you through the product, using the cases you care about.' },
    { title: 'Try it for 7 days', text: 'Connect an account of your own and judge it by what it finds.' },
  ],
};

export const home = {
  meta,
  headline,
  offer,
  slidesLabel,
  slides,
  coverage,
  challenges,
  statistics,
  differentiators,
  riskIntro,
  platform,
  catalogueIntro,
  services,
  demo,
};
