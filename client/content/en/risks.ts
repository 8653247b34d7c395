import { Bug, DatabaseZap, KeyRound, ScanSearch, SlidersHorizontal, Waypoints } from 'lucide';
import type { IconPoint } from '../shapes.ts';

/** Shown on the home page and on the partner page. */
export const risks: IconPoint[] = [
  {
    icon: Bug,
    title: 'Malware',
    text: 'Web shells, miners and backdoors on any disk, including machines that are switched off or were never given an agent.',
  },
  {
    icon: ScanSearch,
    title: 'Vulnerability Discovery',
    text: 'Flaws in operating systems, packages and libraries, matched against 20+ vulnerability sources and ranked by exposure.',
  },
  {
    icon: SlidersHorizontal,
    title: 'Insecure Configurations',
    text: 'Public buckets, open ports and disabled logging, caught by 1300+ controls and traced to the setting that needs to change.',
  },
  {
    icon: KeyRound,
    title: 'Authentication Risks',
    text: 'Weak or leaked passwords, administrators without MFA, and access keys that outlived the person who made them.',
  },
  {
    icon: DatabaseZap,
    title: 'Sensitive Data Exposure',
    text: 'Personal and payment data in databases, buckets and forgotten backups, shown with who can reach it.',
  },
  {
    icon: Waypoints,
    title: 'Lateral Movement Defense',
    text: 'The stored keys and trusted roles that let an intruder step from one compromised host to the next.',
  },
];
