import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const apiSecurity: SolutionPage = {
  url: 'api-security',
  title: 'API Security',
  desc: 'Keep a live inventory of the APIs that your cloud exposes, find those that are forgotten or unprotected, and know when one changes.',
  heroAlt:
    'Requests from the internet pass through a gateway to three endpoints, while a fourth, an old export endpoint, bypasses it.',
  highlights: ['Managed and shadow APIs', 'No proxy in the request path', 'Changes tracked over time'],
  challenge: 'Your gateway knows only the APIs that were registered',
  challenge_desc:
    'Teams publish endpoints faster than they document them. Old versions stay up for one last client, and test services get public addresses. Each is a door to your data that your gateway’s rules never see.',
  partner_info: [
    {
      title: 'Shadow endpoints',
      description: 'A service exposed straight from a load balancer skips central authentication and rate limits.',
    },
    {
      title: 'Versions that never retire',
      description: 'The flaw that you fixed in the new version is still being served by the old one.',
    },
    {
      title: 'Stale documentation',
      description: 'The API description says what was planned, not what is deployed.',
    },
    {
      title: 'No view of what is behind',
      description: 'Traffic tools see a request, but not the vulnerable server or the database that answers it.',
    },
  ],
  features: [
    {
      image: 'inventory',
      alt: 'A tree of one domain’s endpoints, labeled as managed, deprecated or shadow.',
      title: 'List every API that you expose',
      description: `
        <p>Domains and endpoints are discovered from gateways, load balancers and the configuration of your web servers, then tied to the workloads that serve them.</p>
        <ul>
          <li>Endpoints that bypass the gateway</li>
          <li>Deprecated versions that still answer</li>
          <li>The account and owner behind each one</li>
        </ul>`,
    },
    {
      image: 'exposure',
      alt: 'A request with no token receives a 200 OK answer containing a name and a card number.',
      title: 'Fix the ones that lead to data',
      description: `
        <p>Weaknesses are mapped to the OWASP API Security Top 10, and ranked by what the workload behind the endpoint can reach.</p>
        <ul>
          <li>Routes with no authentication configured</li>
          <li>Weak TLS and expiring certificates</li>
          <li>Public endpoints in front of personal data</li>
        </ul>`,
    },
    {
      image: 'changes',
      alt: 'Yesterday’s and today’s endpoint lists side by side, with a new debug endpoint highlighted.',
      title: 'Notice when the surface changes',
      description: `
        <p>Each scan is compared with the last. Newly exposed domains and paths are brought to you for review, without anyone having to declare them.</p>
        <ul>
          <li>Added and removed endpoints</li>
          <li>Internal services that have become public</li>
          <li>Alerts routed to the owning team</li>
        </ul>`,
    },
  ],
  invitation: 'Discover the APIs that you did not know were public',
  faqs: [
    {
      question: 'Does this replace a web application firewall?',
      answer:
        '<p>No. A firewall filters requests to the APIs placed behind it. This finds the APIs that are not, and the weaknesses that filtering cannot fix.</p>',
    },
    {
      question: 'Will it add latency?',
      answer:
        '<p>No. Discovery reads cloud configuration and workload snapshots. Nothing is placed between your clients and your services.</p>',
    },
    {
      question: 'Can it find flaws in our authorization logic?',
      answer:
        '<p>Not reliably. Whether one customer can read another’s record depends on your code, and needs testing. The inventory tells your testers where to look.</p>',
    },
  ],
  related: ['data-security-posture-management', 'cloud-detection-and-response', 'vulnerability-management'],
};
