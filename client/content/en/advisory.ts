import {
  ChartNoAxesCombined,
  Crosshair,
  FileCheck,
  Fish,
  GraduationCap,
  Landmark,
  Megaphone,
  Route,
  Scale,
  Terminal,
  Users,
} from 'lucide';
import type { Block, IconPoint, Invitation, Opening, PageMeta, Point } from '../shapes.ts';

const meta: PageMeta = {
  title: 'Advisory and Consultancy',
  description:
    'Penetration testing, risk and maturity assessments, ISO 27001, SWIFT and RMiT advice, and the training to close the gaps they find.',
};

const opening: Opening = {
  eyebrow: 'Know where you stand',
  title: 'Advisory and Consultancy',
  text: 'We test your defenses the way an attacker would, measure them the way an auditor would, and leave you with a plan in the order that lowers risk fastest.',
  picture: 'A chart of security maturity today against the target, in six areas, with the widest gap in response.',
};

const prepare: Block<IconPoint & { services: Point[] }> = {
  eyebrow: 'Before an incident',
  title: 'Prepare & Protect',
  text: 'Take one engagement to answer one question, or combine them into a program.',
  items: [
    {
      icon: Crosshair,
      title: 'Test your defenses',
      text: 'Evidence of what can be broken, and how.',
      services: [
        {
          title: 'Vulnerability Assessment and Penetration Testing',
          text: 'We scan your networks, applications and APIs, then try to exploit what we find. Each finding comes with proof and a fix.',
        },
        {
          title: 'Operational Technology Pen Testing',
          text: 'Tests of industrial networks and controllers, planned with your plant engineers so that safety and uptime come first.',
        },
        {
          title: 'Cloud Security Service',
          text: 'A review of your account structure, identities, networks and logging, with hardening steps for each provider.',
        },
        {
          title: 'Secure Development Life Cycle',
          text: 'Threat modeling, code review and automated checks, fitted into the pipeline your developers already use.',
        },
        {
          title: 'ScopeX',
          text: 'A scoping exercise that settles which systems, data and suppliers an assessment must cover, before you commit a budget.',
        },
      ],
    },
    {
      icon: Route,
      title: 'Plan for risk',
      text: 'Decisions that leadership can fund and track.',
      services: [
        {
          title: 'Posture and Maturity Assessment',
          text: 'Your people, processes and technology scored against a recognized framework, as a baseline to measure progress from.',
        },
        {
          title: 'Gap Analysis and Roadmap',
          text: 'The distance between today and your target, turned into projects with an order, an owner and an estimate of effort.',
        },
        {
          title: 'Risk Management Advisory',
          text: 'A risk register in business terms: what could happen, what it would cost, and who accepts or treats it.',
        },
        {
          title: 'Business Continuity and Disaster Recovery',
          text: 'Recovery targets drawn from business impact, plans that meet them, and a rehearsal to show that they do.',
        },
      ],
    },
    {
      icon: Landmark,
      title: 'Satisfy the regulator',
      text: 'Controls and records that stand up to an audit.',
      services: [
        {
          title: 'ISO 27001 Advisory',
          text: 'From scope and risk assessment to the Statement of Applicability and internal audit, ready for your certification body.',
        },
        {
          title: 'SWIFT and RENTAS Assessment',
          text: 'An independent review of your payment systems against the SWIFT Customer Security Controls Framework and RENTAS requirements.',
        },
        {
          title: 'RMiT Compliance Advisor',
          text: 'Your controls mapped to Bank Negara Malaysia’s Risk Management in Technology policy, with a plan for each shortfall.',
        },
        {
          title: 'Data Governance',
          text: 'An inventory of the data you hold, with owners, classes and retention rules that support Indonesia’s personal data protection law.',
        },
      ],
    },
  ],
};

const remediate: Block<IconPoint> = {
  eyebrow: 'After the findings',
  title: 'Remediate & Correct',
  text: 'A patch closes one hole. Changing how people work keeps the same hole from opening again.',
  items: [
    {
      icon: GraduationCap,
      title: 'Certification and Training',
      text: 'Structured courses and exam preparation for the people who own your controls.',
    },
    {
      icon: Megaphone,
      title: 'Awareness Training',
      text: 'Short sessions for all staff on the scams they really meet, in email, in chat and on the phone.',
    },
    {
      icon: Terminal,
      title: 'Skill Training',
      text: 'Hands-on labs for engineers, built around the weaknesses that your assessment uncovered.',
    },
    {
      icon: Fish,
      title: 'Phishing Simulation',
      text: 'Harmless, realistic campaigns that show who clicks, who reports, and how both change over time.',
    },
  ],
};

const reasonsTitle = 'Why Choose {brand}';
const reasons: IconPoint[] = [
  {
    icon: FileCheck,
    title: 'Findings you can reproduce',
    text: 'Every issue has its evidence and its steps, so your engineers can confirm it and confirm the fix.',
  },
  {
    icon: ChartNoAxesCombined,
    title: 'Ranked by business impact',
    text: 'You get a short list of what to do first, and the reasoning to defend it in a budget meeting.',
  },
  {
    icon: Scale,
    title: 'At home in the region',
    text: 'We work from Jakarta, with the rules that Indonesian and Malaysian organizations answer to.',
  },
  {
    icon: Users,
    title: 'Help beyond the report',
    text: 'The same company can train your team, run your monitoring and respond when something goes wrong.',
  },
];

const invitation: Invitation = {
  title: 'Not sure which assessment you need?',
  text: 'Tell us what prompted the question: an audit, a launch or a near miss. We will suggest the smallest engagement that answers it.',
  action: 'Talk to an advisor',
};

export const advisory = { meta, opening, prepare, remediate, reasonsTitle, reasons, invitation };
