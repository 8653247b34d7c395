import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const cloudSecurityPostureManagement: SolutionPage = {
  url: 'cloud-security-posture-management',
  title: 'Cloud Security Posture Management',
  desc: 'Check every cloud account against 1300+ controls, learn which misconfigurations really expose something, and catch the ones that creep back.',
  heroAlt: 'A posture gauge beside three checks: encryption and audit logs pass, and a public bucket fails.',
  highlights: ['1300+ configuration controls', 'Priority by real exposure', 'Drift caught as it appears'],
  challenge: 'One wrong setting can publish a database',
  challenge_desc:
    'Your provider secures the data center, but the settings are yours. They are spread over many services, changed daily by many people and named differently in each cloud. A quarterly review describes a cloud that no longer exists.',
  partner_info: [
    {
      title: 'Convenient settings stay',
      description: 'A port opened to debug a release on Friday is still open long after everyone has forgotten why.',
    },
    {
      title: 'Accounts multiply',
      description: 'Each project brings its own account or subscription, and some never receive your baseline.',
    },
    {
      title: 'Every failure looks urgent',
      description:
        'A checker that reads only settings cannot tell an empty public bucket from one full of identity cards.',
    },
  ],
  features: [
    {
      image: 'controls',
      alt: 'A matrix of checks for storage, network, identity, database and logging, in which a few cells fail.',
      title: 'Test every setting, in every account',
      description: `
        <p>The platform reads your configuration through each provider’s API and tests it against 1300+ controls, from storage access and encryption to logging and network rules.</p>
        <ul>
          <li>New accounts in your organization are picked up automatically</li>
          <li>Each failure comes with console and command-line steps</li>
          <li>Your own rules run beside the built-in ones</li>
        </ul>`,
    },
    {
      image: 'context',
      alt: 'The same open port is low priority on an isolated test server and critical on a public server that reaches customer data.',
      title: 'Judge a mistake by what it exposes',
      description: `
        <p>Because the platform also sees inside workloads and data stores, it knows whether a misconfigured asset is reachable and what an intruder would find there.</p>
        <ul>
          <li>Internet exposure worked out from routes, gateways and firewalls</li>
          <li>Priority raised when sensitive data or a powerful role is behind it</li>
          <li>Accepted risks recorded with a reason</li>
        </ul>`,
    },
    {
      image: 'drift',
      alt: 'A posture chart dips when a bucket is made public and recovers once the change is reverted.',
      title: 'Catch drift before it settles in',
      description: `
        <p>When a change takes an asset away from your baseline, its owner is told what changed. Trends for each account show whether posture is improving or only holding.</p>
        <ul>
          <li>Alerts for newly public or unencrypted resources</li>
          <li>Automatic remediation for the rules that you choose</li>
          <li>Posture history for management reports</li>
        </ul>`,
    },
  ],
  invitation: 'Find out what your settings expose today',
  faqs: [
    {
      question: 'Our provider has its own posture tool. Why add another?',
      answer:
        '<p>Native tools are a good start, and are deepest on their own cloud. This applies one policy to all of your providers, and ranks each failure using what is installed and stored on the asset.</p>',
    },
    {
      question: 'Will it change our configuration?',
      answer:
        '<p>Not unless you ask it to. Assessment only reads settings. Automatic remediation needs separate permissions, and you turn it on rule by rule.</p>',
    },
    {
      question: 'How does posture management differ from compliance?',
      answer:
        '<p>Posture management asks whether a setting is safe. <a href="/solutions/multi-cloud-compliance">Compliance</a> maps those same results to the clauses of a standard and keeps the evidence for an auditor.</p>',
    },
  ],
  related: ['multi-cloud-compliance', 'cloud-infrastructure-entitlement-management', 'shift-left-security'],
};
