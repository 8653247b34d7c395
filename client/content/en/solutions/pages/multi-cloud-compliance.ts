import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const multiCloudCompliance: SolutionPage = {
  url: 'multi-cloud-compliance',
  title: 'Multi-Cloud Compliance',
  desc: 'Measure every cloud against 150+ frameworks continuously, adapt 100+ templates to your own rules, and have the evidence ready for any audit.',
  heroAlt: 'Three clouds feed one sealed report with passing checks for ISO 27001, PCI DSS and SOC 2.',
  highlights: ['150+ compliance frameworks', '100+ templates to adapt', 'Evidence on a schedule'],
  challenge: 'An audit proves one day. You answer for all of them',
  challenge_desc:
    'Each standard asks much the same questions in different words, and each cloud answers them in a different console. Teams spend weeks collecting screenshots that are out of date before the auditor reads them.',
  partner_info: [
    {
      title: 'The same work, repeated',
      description: 'Encryption is evidenced once for ISO 27001, again for PCI DSS and again for the regulator.',
    },
    {
      title: 'Providers differ',
      description: 'One requirement becomes different settings in AWS, Azure and Google Cloud.',
    },
    {
      title: 'Gaps between audits',
      description: 'A control that lapses the week after certification can go unnoticed for a year.',
    },
    {
      title: 'Local rules are missing',
      description: 'Global tools seldom know your sector’s regulations or your internal policy.',
    },
  ],
  features: [
    {
      image: 'frameworks',
      alt: 'Progress rings for ISO 27001, PCI DSS, SOC 2, NIST CSF, CIS and GDPR.',
      title: 'Track 150+ frameworks at once',
      description: `
        <p>Choose the standards that apply to you and see where each stands, by account, provider or business unit. Checks cover workloads, identities and data as well as cloud settings.</p>
        <ul>
          <li>ISO 27001, PCI DSS, SOC 2, NIST and CIS benchmarks</li>
          <li>From a clause down to the assets that fail it</li>
          <li>Results refreshed with every scan</li>
        </ul>`,
    },
    {
      image: 'map-once',
      alt: 'One check, encryption at rest, satisfies requirements in ISO 27001, PCI DSS and an internal policy.',
      title: 'Fix once, satisfy many',
      description: `
        <p>Each check is mapped to every requirement that it supports. Start from 100+ compliance templates and combine their controls into a framework of your own.</p>
        <ul>
          <li>Sections named and numbered as your policy has them</li>
          <li>Custom checks beside the standard ones</li>
          <li>The fixes that close the most requirements shown first</li>
        </ul>`,
    },
    {
      image: 'evidence',
      alt: 'A monthly schedule produces a stack of dated reports that go to the auditor.',
      title: 'Hand over evidence, not screenshots',
      description: `
        <p>Reports list what was tested, when, and with what result. Schedule them, and you build a record of controls working throughout the audit period.</p>
        <ul>
          <li>Summaries for management and detail for auditors</li>
          <li>Exports for your governance tools</li>
          <li>An alert when a passing control starts to fail</li>
        </ul>`,
    },
  ],
  invitation: 'See where you stand before the auditor does',
  faqs: [
    {
      question: 'Does a full score mean that we are certified?',
      answer:
        '<p>No. Only an accredited body or a qualified assessor can attest to that, and standards also cover people and processes that no scanner sees. The platform tests the technical controls and keeps their evidence.</p>',
    },
    {
      question: 'Can we track OJK or Bank Indonesia requirements?',
      answer:
        '<p>You can map their technical requirements to checks in a custom framework. Our <a href="/advisory-consultancy">advisory team</a> can do the mapping with you.</p>',
    },
    {
      question: 'Can we limit a framework to some accounts?',
      answer:
        '<p>Yes. Scope it to the accounts that it governs, so that PCI DSS, for example, is measured only on your cardholder data environment.</p>',
    },
  ],
  related: [
    'cloud-security-posture-management',
    'data-security-posture-management',
    'cloud-infrastructure-entitlement-management',
  ],
};
