import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const dataSecurityPostureManagement: SolutionPage = {
  url: 'data-security-posture-management',
  title: 'Data Security Posture Management',
  desc: 'Locate personal, payment and health data across your cloud, forgotten copies included, and see every route by which it could be reached.',
  heroAlt:
    'A magnifying glass finds a fingerprint in one of three databases, which are tagged as payment, personal and health data.',
  highlights: ['Managed and shadow data', 'Classified by content', 'Every route to the data mapped'],
  challenge: 'You guard the database. Who guards its copies?',
  challenge_desc:
    'Production data is exported for analysis, restored into test and left in snapshots. Each copy is as sensitive as the original, and few keep its protection. Indonesia’s personal data protection law holds you responsible for all of them.',
  partner_info: [
    {
      title: 'Shadow data',
      description: 'Dumps and self-hosted databases sit on disks that no data catalogue has heard of.',
    },
    {
      title: 'Labels that mislead',
      description: 'A bucket called “temp” may hold customer records, whatever its tags say.',
    },
    {
      title: 'Indirect access',
      description: 'A private store is still exposed if a public server holds the key to it.',
    },
  ],
  features: [
    {
      image: 'shadow-data',
      alt: 'A protected production database has three copies outside its boundary: a test restore, an old snapshot and a public CSV export.',
      title: 'Find the copies that nobody listed',
      description: `
        <p>Discovery covers managed databases and object storage, and also the files and databases inside virtual machines and containers.</p>
        <ul>
          <li>Abandoned snapshots, exports and backups</li>
          <li>Production records in development accounts</li>
          <li>The region in which each store is kept</li>
        </ul>`,
    },
    {
      image: 'classification',
      alt: 'A table of masked values whose columns are classified as personal, identity and payment data.',
      title: 'Classify by what the data contains',
      description: `
        <p>Content is sampled and matched against patterns for personal, financial and health information. Findings show masked samples, so a reviewer can verify them without reading the data.</p>
        <ul>
          <li>Email addresses, card numbers and credentials</li>
          <li>Your own patterns, such as NIK or customer numbers</li>
          <li>Stores ranked by the kind and amount of data</li>
        </ul>`,
    },
    {
      image: 'routes',
      alt: 'Customer data sits at the center of two rings. A public link, a partner role and a stolen key each reach it from outside.',
      title: 'Close every route to it',
      description: `
        <p>Each sensitive store is shown with the identities, networks and workloads that can reach it, directly or in several steps.</p>
        <ul>
          <li>Public and cross-account sharing</li>
          <li>Missing encryption, logging or backup</li>
          <li>Attack paths that end at personal data</li>
        </ul>`,
    },
  ],
  invitation: 'Learn where your sensitive data really is',
  faqs: [
    {
      question: 'Is this the same as data loss prevention?',
      answer:
        '<p>No. Data loss prevention watches data as it moves through email, browsers and devices. Posture management finds data where it rests in the cloud and reduces its exposure beforehand.</p>',
    },
    {
      question: 'Does it help with UU PDP?',
      answer:
        '<p>It supplies facts that Law No. 27 of 2022 expects you to know: where personal data is held, who can access it and how it is protected. Lawful basis, notices and retention remain your decisions, and our <a href="/advisory-consultancy">data governance advisors</a> can help with them.</p>',
    },
    {
      question: 'Do we need to list our data stores first?',
      answer:
        '<p>No. They are discovered from the cloud accounts that you connect, which is how the unlisted ones come to light.</p>',
    },
  ],
  related: ['cloud-infrastructure-entitlement-management', 'multi-cloud-compliance', 'ai-security-posture-management'],
};
