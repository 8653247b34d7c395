import { Binoculars, Fingerprint, Fish, Globe, Handshake, Radar, ScanSearch, Siren } from 'lucide';
import type { Block, IconPoint, Invitation, Opening, PageMeta, Point } from '../shapes.ts';

const meta: PageMeta = {
  title: 'Managed Security Service Provider (MSSP)',
  description:
    'A 24/7 security operations center, threat intelligence and vulnerability management, with digital forensics and incident response when you need them.',
};

const opening: Opening = {
  eyebrow: 'Watched around the clock',
  title: 'Managed Security Service Provider',
  text: 'Attackers like nights, weekends and long holidays. We watch your systems through all of them, investigate what looks wrong, and stay until it is put right.',
  picture: 'A 24-hour radar picks up a threat, which is then investigated, contained and recovered from.',
};

const operationsCenter: IconPoint & { duties: string[] } = {
  icon: Radar,
  title: '24/7 Security Operations Center (SOC)',
  text: 'Analysts follow the signals from your cloud, endpoints, network and identity provider. When we call you, we already know what happened and what to do next.',
  duties: [
    'Logs collected and correlated in one place',
    'Alerts triaged by an analyst, day and night',
    'Containment by playbooks that you approve',
    'Regular reports on incidents and trends',
  ],
};

const monitor: Block<IconPoint> = {
  eyebrow: 'Every day',
  title: 'Monitor & Detect',
  text: 'Continuous cover for your own systems, and for the suppliers and look-alike sites that you do not control.',
  items: [
    {
      icon: Binoculars,
      title: 'Threat Intelligence',
      text: 'Campaigns aimed at your sector and leaked credentials from your domains, turned into detections and warnings.',
    },
    {
      icon: ScanSearch,
      title: 'Advanced Vulnerability Management',
      text: 'Recurring scans, ranked by what is exposed and being exploited, with each fix followed until it is verified.',
    },
    {
      icon: Fish,
      title: 'Anti-Phishing and Brand Protection',
      text: 'We look for domains, apps and social accounts that pose as you, and pursue their takedown.',
    },
    {
      icon: Handshake,
      title: 'Third-Party Risk Management',
      text: 'Suppliers assessed by the access they hold, and watched for exposure between one review and the next.',
    },
    {
      icon: Fingerprint,
      title: 'Compromise Assessment',
      text: 'A hunt through hosts and logs to answer one question: is someone already inside, or have they been?',
    },
    {
      icon: Globe,
      title: 'Remote Pen Testing',
      text: 'Authorized attacks on your systems from the outside, on a schedule or ahead of a release, with no site visit.',
    },
    {
      icon: Siren,
      title: 'Incident Response Drills',
      text: 'Tabletop and technical exercises that show whether the plan, the contact list and the backups really work.',
    },
  ],
};

const respond: Block<Point> & { picture: string } = {
  eyebrow: 'On the worst day',
  title: 'Respond & React',
  picture: 'Three lines of work run side by side from the first alert: response, crisis management and forensics.',
  text: 'An incident is a technical problem, a business crisis and a body of evidence, all at once. We handle the three together.',
  items: [
    {
      title: 'End-to-End Incident Response',
      text: 'One team scopes the intrusion, contains it, removes the attacker’s access and brings services back in a safe order.',
    },
    {
      title: 'Cyber Crisis Management',
      text: 'We help your leadership make decisions on partial facts, and prepare what to tell regulators, customers and staff.',
    },
    {
      title: 'Digital Forensics',
      text: 'Disks, memory and cloud logs are preserved with a chain of custody, then used to establish how they got in and what they took.',
    },
  ],
};

const invitation: Invitation = {
  title: 'Who is watching tonight?',
  text: 'Tell us what you run and which hours your own team covers. We will propose a service that fills the rest.',
  action: 'Discuss your coverage',
};

export const managedSecurity = { meta, opening, operationsCenter, monitor, respond, invitation };
