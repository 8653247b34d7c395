import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const cloudDetectionAndResponse: SolutionPage = {
  url: 'cloud-detection-and-response',
  title: 'Cloud Detection and Response',
  desc: 'Spot an intruder in your cloud’s audit logs, follow what they did on one timeline, and contain them knowing exactly what is at stake.',
  heroAlt: 'A radar sweep picks out one threat, beside events for a new sign-in, a created key and a bulk download.',
  highlights: ['Continuous log analysis', 'Alerts with asset context', '20+ response integrations'],
  challenge: 'Cloud intruders sign in like everybody else',
  challenge_desc:
    'With a stolen key, an attack is a series of valid API calls. There is no malware for an endpoint tool to catch, and each call looks routine unless you know the identity, its habits and what it can reach.',
  partner_info: [
    {
      title: 'Signal buried in volume',
      description: 'Automation fills audit logs with events, and the hostile ones have the same shape.',
    },
    {
      title: 'Alerts without stakes',
      description: '“Unusual API call” does not say whether the role can read your customer database.',
    },
    {
      title: 'Evidence that disappears',
      description: 'The container involved may be gone before an analyst opens the ticket.',
    },
  ],
  features: [
    {
      image: 'anomaly',
      alt: 'A role’s storage reads stay within their usual range, then spike far above it.',
      title: 'Detect what is out of character',
      description: `
        <p>Rules catch known techniques, and behavioral baselines catch the rest. Both run on your providers’ audit logs and threat feeds.</p>
        <ul>
          <li>Sign-ins and calls from unfamiliar places</li>
          <li>Logging switched off or snapshots shared outside</li>
          <li>Sudden bulk reads and bursts of new machines</li>
        </ul>`,
    },
    {
      image: 'timeline',
      alt: 'A timeline of four events: a leaked key is used, roles are listed, an admin role is assumed and data is copied.',
      title: 'Read the attack as one story',
      description: `
        <p>Related events are joined into a timeline and set against what the platform already knows about each asset and identity.</p>
        <ul>
          <li>Steps mapped to MITRE ATT&amp;CK</li>
          <li>The weakness that let the intruder in</li>
          <li>What they could reach next</li>
        </ul>`,
    },
    {
      image: 'containment',
      alt: 'A compromised server is isolated from the rest of the network, with its key revoked, its disk preserved and the on-call engineer paged.',
      title: 'Contain it from the tools that you use',
      description: `
        <p>20+ integrations carry the incident to your SIEM, SOAR and on-call systems, with the detail that a playbook needs in order to act.</p>
        <ul>
          <li>Revoke a key or isolate a machine</li>
          <li>Automatic for clear cases, approved for the rest</li>
          <li>Guidance on closing the original gap</li>
        </ul>`,
    },
  ],
  invitation: 'Follow a cloud attack from first call to containment',
  faqs: [
    {
      question: 'We have a SIEM. What does this add?',
      answer:
        '<p>A SIEM holds events. This adds the state of the cloud around them, such as exposure, permissions and data, and sends your SIEM fewer alerts with more meaning.</p>',
    },
    {
      question: 'How quickly is an event detected?',
      answer:
        '<p>Events are analyzed as your provider delivers its logs, which usually takes minutes. The delay varies by provider and by kind of log.</p>',
    },
    {
      question: 'Who responds outside office hours?',
      answer:
        '<p>Your own on-call team, or our <a href="/managed-security-service-provider">24/7 security operations center</a>, working to a playbook agreed with you.</p>',
    },
  ],
  related: [
    'cloud-infrastructure-entitlement-management',
    'cloud-workload-protection-platform',
    'ai-driven-cloud-security',
  ],
};
