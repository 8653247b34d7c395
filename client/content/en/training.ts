import { BriefcaseBusiness, MapPinned, UsersRound } from 'lucide';
import type { Block, IconPoint, Invitation, Opening, PageMeta, Point } from '../shapes.ts';

const meta: PageMeta = {
  title: 'Training and Certification',
  description:
    'Cybersecurity programs for non-IT professionals and the public, hands-on cloud security labs, and three certification tracks from essentials to management.',
};

const opening: Opening = {
  eyebrow: 'Skills that stay in the building',
  title: 'Training and Certification',
  text: 'Learn security by doing it. Our programs take people from spotting their first phishing message to leading a test, an investigation or a whole security function.',
  picture: 'Three rising steps, foundation, professional and management, lead to a certificate.',
};

const programs: Block<IconPoint & { audience: string; includes: string[] }> = {
  eyebrow: 'Programs',
  title: 'Three ways to begin',
  items: [
    {
      icon: BriefcaseBusiness,
      audience: 'For non-IT teams',
      title: 'Cybersecurity for Professionals',
      text: 'For people in finance, HR, legal and operations, who handle the money and data that attackers want. No technical background needed.',
      includes: ['Spotting phishing and payment fraud', 'Handling personal data safely', 'Reporting an incident early'],
    },
    {
      icon: UsersRound,
      audience: 'Open to everyone',
      title: 'Cybersecurity for the Public',
      text: 'For students, career changers and anyone who wants to protect their accounts and devices, and meet people who do it for a living.',
      includes: ['Everyday defenses, practiced in class', 'Lifetime community access', 'A networking night'],
    },
    {
      icon: MapPinned,
      audience: 'For groups',
      title: 'Training + Site Expedition',
      text: 'Classroom training followed by a guided site visit, to see how the controls you have just studied are run in a working facility.',
      includes: ['Instructor-led sessions', 'A guided site visit', 'Questions with practitioners'],
    },
  ],
};

const tools: Block<Point & { href: string }> & { picture: string } = {
  eyebrow: 'Cloud security tools',
  picture:
    'A lab exercise in four steps, in which a storage bucket’s read access is narrowed from everyone to one application.',
  title: 'Get your hands on the tools of the job',
  text: 'Learn what each kind of tool can see, what it misses, and how to act on its findings.',
  items: [
    {
      title: 'CSPM',
      text: 'Find and correct misconfigured cloud services.',
      href: '/solutions/cloud-security-posture-management',
    },
    {
      title: 'CIEM',
      text: 'Cut permissions back to what is really used.',
      href: '/solutions/cloud-infrastructure-entitlement-management',
    },
    {
      title: 'CWPP',
      text: 'Check machines, containers and functions for flaws and malware.',
      href: '/solutions/cloud-workload-protection-platform',
    },
    {
      title: 'KSPM',
      text: 'Harden Kubernetes clusters, roles and pods.',
      href: '/solutions/container-and-kubernetes-security',
    },
    {
      title: 'Cloud Data Security',
      text: 'Locate sensitive data and limit who can read it.',
      href: '/solutions/data-security-posture-management',
    },
    {
      title: 'CDR',
      text: 'Detect an attack in cloud logs and contain it.',
      href: '/solutions/cloud-detection-and-response',
    },
    {
      title: 'Network and API Security',
      text: 'Map what is exposed and close what should not be.',
      href: '/solutions/api-security',
    },
  ],
};

const tracks: Block<Point> = {
  eyebrow: 'Certification tracks',
  title: 'A path for each stage of a career',
  items: [
    {
      title: 'Foundational Essentials',
      text: 'The vocabulary and habits of the field: networks, common attacks, and the basics of defense and evidence.',
    },
    {
      title: 'Professional Hacking or Forensics',
      text: 'Choose a side of the incident. Break into systems with permission, or reconstruct how someone else did.',
    },
    {
      title: 'Management of Cybersecurity',
      text: 'Set strategy, govern risk, run a budget and explain all three to a board.',
    },
  ],
};

const subjects: Block<Point & { topics: string[] }> = {
  eyebrow: 'Course groups',
  title: 'Find the course for your role',
  text: 'Seven groups of subjects. Ask us for the current schedule and the exam that each course prepares you for.',
  items: [
    {
      title: 'Foundation/Essentials',
      text: 'A first course for newcomers, and for IT staff who are taking on security duties.',
      topics: [
        'Secure computer use',
        'Network defense essentials',
        'Ethical hacking essentials',
        'Digital forensics essentials',
      ],
    },
    {
      title: 'VAPT',
      text: 'Vulnerability assessment and penetration testing, from agreeing the scope to writing a report that gets acted on.',
      topics: ['Reconnaissance', 'Network and web exploitation', 'Privilege escalation', 'Reporting'],
    },
    {
      title: 'Forensics and Incident Response',
      text: 'For the people who are called first, and those who must later prove what happened.',
      topics: ['Incident handling', 'Disk and memory forensics', 'Malware triage', 'Chain of custody'],
    },
    {
      title: 'Network Defense and Operations',
      text: 'For administrators and SOC analysts who keep watch over live systems.',
      topics: ['Segmentation and firewalls', 'Log analysis', 'Alert triage', 'Threat intelligence'],
    },
    {
      title: 'Software and Application Security',
      text: 'For developers and testers who would rather prevent a flaw than patch it.',
      topics: ['Secure coding', 'Threat modeling', 'API testing', 'DevSecOps'],
    },
    {
      title: 'GRC',
      text: 'Governance, risk and compliance for managers, auditors and data protection officers.',
      topics: ['ISO 27001', 'Risk assessment', 'Data protection', 'Business continuity'],
    },
    {
      title: 'Specialist and Technical',
      text: 'Deeper study for experienced practitioners who work in one demanding area.',
      topics: ['Cloud security', 'Industrial control systems', 'Applied cryptography', 'Mobile and IoT security'],
    },
  ],
};

const invitation: Invitation = {
  title: 'Training one person or a whole team?',
  text: 'Tell us their roles and what they should be able to do afterward. We will recommend a program and send the schedule.',
  action: 'Plan your training',
};

export const training = { meta, opening, programs, tools, tracks, subjects, invitation };
