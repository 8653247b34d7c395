import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const cloudInfrastructureEntitlementManagement: SolutionPage = {
  url: 'cloud-infrastructure-entitlement-management',
  title: 'Cloud Infrastructure Entitlement Management',
  desc: 'Compare what each user, role and service account may do with what it did over 90 days, and remove the difference without breaking anything.',
  heroAlt:
    'A role is linked to five services. It uses two of them, has two that it never uses, and holds a risky admin permission.',
  highlights: ['90-day usage window', 'People and machines alike', 'Least-privilege policies drafted'],
  challenge: 'Permissions are easy to grant and frightening to remove',
  challenge_desc:
    'Access is widened to get a release out, and stays wide because nobody can prove that it is unused. When one of those identities is stolen, the intruder inherits everything that it was ever given.',
  partner_info: [
    {
      title: 'Machines outnumber people',
      description: 'Pipelines, functions and services all hold roles, and none of them goes through offboarding.',
    },
    {
      title: 'Policies overlap',
      description:
        'Groups, resource policies and organization rules interact, so no single document says what is allowed.',
    },
    {
      title: 'Hidden administrators',
      description: 'A role that can edit a policy or pass another role can make itself an administrator.',
    },
    {
      title: 'Trust outlives contracts',
      description: 'A former supplier’s account can often still assume a role in yours.',
    },
  ],
  features: [
    {
      image: 'effective-access',
      alt: 'Three overlapping circles for identity policy, permission boundary and organization rule. Only their overlap is effective access.',
      title: 'Work out who can really do what',
      description: `
        <p>The platform evaluates every policy that applies to an identity, and the roles that it can assume, to arrive at its effective permissions.</p>
        <ul>
          <li>Ask who can read a bucket, or what a role can reach</li>
          <li>Privilege escalation routes shown step by step</li>
          <li>Access from outside your organization listed separately</li>
        </ul>`,
    },
    {
      image: 'usage-window',
      alt: 'Activity over 90 days for four permissions: two are used regularly, and two are never used.',
      title: 'Compare granted with used',
      description: `
        <p>Audit logs over a 90-day window show which permissions each identity exercised. That is long enough to include month-end and most quarterly jobs.</p>
        <ul>
          <li>Dormant users, roles and access keys</li>
          <li>Unused permissions on identities that are otherwise active</li>
          <li>Privileged users without multi-factor authentication</li>
        </ul>`,
    },
    {
      image: 'right-size',
      alt: 'A policy change replaces a wildcard action on every resource with two actions on the invoices bucket.',
      title: 'Replace wildcards with a policy that fits',
      description: `
        <p>For each over-privileged identity you get a smaller policy that still allows what it was seen to do. Review the difference and apply it through your usual change process.</p>
        <ul>
          <li>Ready-to-use policy documents</li>
          <li>The changes that remove the most risk come first</li>
          <li>Continued monitoring, so that access does not grow back</li>
        </ul>`,
    },
  ],
  invitation: 'Find out which permissions you never use',
  faqs: [
    {
      question: 'How does this differ from our identity provider?',
      answer:
        '<p>An identity provider decides who can sign in. Entitlement management examines what they can do in the cloud afterward, and covers machine identities that never pass through your sign-in page.</p>',
    },
    {
      question: 'What about a permission that is needed once a year?',
      answer:
        '<p>It will look unused in a 90-day window, which is why changes are proposed for review. Keep disaster recovery and emergency access in separate roles, and mark those as exceptions.</p>',
    },
    {
      question: 'Which logs does it need?',
      answer:
        '<p>Your providers’ own audit logs, such as AWS CloudTrail, the Azure activity log and Google Cloud Audit Logs. Usage can be judged only for the period and the actions that were logged.</p>',
    },
  ],
  related: ['data-security-posture-management', 'cloud-detection-and-response', 'cloud-security-posture-management'],
};
