import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const cloudNativeApplicationProtectionPlatform: SolutionPage = {
  url: 'cloud-native-application-protection-platform',
  title: 'Cloud-Native Application Protection Platform',
  desc: 'One platform reads your configurations, workloads, identities and data together, and shows which risks combine into a route to something that matters.',
  heroAlt:
    'Four stacked layers, labeled configuration, workloads, identities and data, with one attack path running down through all of them.',
  highlights: ['One model of every cloud', 'Risks ranked by attack path', '50+ integrations'],
  challenge: 'Attackers cross the lines between your tools',
  challenge_desc:
    'A breach is rarely one mistake. It is an open port, then an unpatched package, then a role with too much access. When a different product watches each of these, every one reports a medium finding and nobody sees the chain.',
  partner_info: [
    {
      title: 'A console for every layer',
      description:
        'Posture, workload, identity and data tools each keep their own inventory, and the inventories disagree.',
    },
    {
      title: 'Severity without context',
      description: 'A flaw on an isolated test machine gets the same score as that flaw on your payment gateway.',
    },
    {
      title: 'Correlation by spreadsheet',
      description:
        'Analysts spend their days joining exports by hand to learn whether two alerts concern the same asset.',
    },
    {
      title: 'Findings without an owner',
      description: 'An alert that does not name a team and a fix waits in a queue until someone exploits it.',
    },
  ],
  features: [
    {
      image: 'one-model',
      alt: 'Three clouds feed one inventory that lists workloads, identities, data stores and networks.',
      title: 'Put every cloud in one model',
      description: `
        <p>Connect AWS, Azure and Google Cloud, and the platform builds a single graph of what you run and how it is connected. New assets join it as they are created.</p>
        <ul>
          <li>Workloads, identities, data stores and networks in one inventory</li>
          <li>One query language and one set of policies for all providers</li>
          <li>Views for each business unit, so that teams see what they own</li>
        </ul>`,
    },
    {
      image: 'attack-path',
      alt: 'An attack path leads from the internet through a web server and an admin role to customer data. A marker shows that patching the server breaks it.',
      title: 'See the path, then break it',
      description: `
        <p>Findings are joined into the routes that an intruder could take from the internet to your most valuable assets. Each route is ranked by how easy it is and by what lies at its end.</p>
        <ul>
          <li>Every step shown with the evidence for it</li>
          <li>The fix that closes the most paths listed first</li>
          <li>Your own critical assets marked as targets</li>
        </ul>`,
    },
    {
      image: 'integrations',
      alt: 'One alert fans out to a ticket, a chat channel, a SIEM and an on-call pager.',
      title: 'Send each fix to the team that owns it',
      description: `
        <p>With 50+ integrations, a finding arrives where its owner already works, with the affected asset, the reason that it matters and the steps to fix it.</p>
        <ul>
          <li>Routing by account, tag or kind of risk</li>
          <li>Tickets that close when a rescan confirms the fix</li>
          <li>An API for the workflows that are yours alone</li>
        </ul>`,
    },
  ],
  invitation: 'See the attack paths in your own cloud',
  faqs: [
    {
      question: 'What is a CNAPP?',
      answer:
        '<p>A cloud-native application protection platform combines <a href="/solutions/cloud-security-posture-management">posture management</a>, <a href="/solutions/cloud-workload-protection-platform">workload protection</a>, <a href="/solutions/cloud-infrastructure-entitlement-management">entitlement management</a> and data security in one product. Because they share one data model, a finding in one layer can be judged by what is true in the others.</p>',
    },
    {
      question: 'Do we have to replace our existing tools at once?',
      answer:
        '<p>No. The platform installs nothing on your workloads, so it can run beside what you have. Compare the findings, and retire the overlapping tools as their contracts end.</p>',
    },
    {
      question: 'Who makes the platform?',
      answer:
        '<p>It is made by Orca Security. We resell it in Indonesia, help you to set it up and can operate it for you as a <a href="/managed-security-service-provider">managed service</a>.</p>',
    },
  ],
  related: ['agentless-sidescanning', 'cloud-security-posture-management', 'cloud-workload-protection-platform'],
};
