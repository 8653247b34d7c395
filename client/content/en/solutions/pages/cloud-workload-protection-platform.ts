import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const cloudWorkloadProtectionPlatform: SolutionPage = {
  url: 'cloud-workload-protection-platform',
  title: 'Cloud Workload Protection Platform',
  desc: 'Find vulnerabilities, malware and stray secrets inside virtual machines, containers and serverless functions, with no agent to roll out.',
  heroAlt:
    'A virtual machine, a stack of containers and a serverless function stand together under one protective dome.',
  highlights: ['VMs, containers and functions', 'Stopped machines included', 'Malware and secret detection'],
  challenge: 'The riskiest workload is the one nobody enrolled',
  challenge_desc:
    'Cloud settings say nothing about what is on a disk. Seeing that has usually meant an agent on every machine, and the machines without one tend to be the old, forgotten and unpatched ones that attackers look for.',
  partner_info: [
    {
      title: 'Short lives',
      description: 'Autoscaled machines and containers come and go between two scheduled scans.',
    },
    {
      title: 'Neglected servers',
      description: 'A system past its end of support keeps running because nobody is sure what depends on it.',
    },
    {
      title: 'Keys left on disk',
      description: 'Shell histories, configuration files and old backups hold credentials to other systems.',
    },
    {
      title: 'A tool for each runtime',
      description: 'Servers, containers and functions are covered by different products, or not at all.',
    },
  ],
  features: [
    {
      image: 'inside',
      alt: 'A workload opened into four layers: files, application, packages and operating system, with a finding beside each.',
      title: 'Look inside every workload',
      description: `
        <p>The platform reads each workload’s file system and lists what is really there: the operating system, its packages, your applications and their libraries.</p>
        <ul>
          <li>Linux and Windows machines, running or stopped</li>
          <li>Unsupported systems and missing patches flagged</li>
          <li>Host settings checked against CIS benchmarks</li>
        </ul>`,
    },
    {
      image: 'malware',
      alt: 'A file passes through signature, heuristic and behavior checks and is identified as a cryptominer.',
      title: 'Find malware that hides from the host',
      description: `
        <p>Files are examined away from the machine that holds them, so a rootkit cannot conceal itself or switch the scanner off, and deep analysis costs your application nothing.</p>
        <ul>
          <li>Signatures for known families, heuristics for their variants</li>
          <li>Web shells, cryptominers and back doors</li>
          <li>The path and hash of each file, for your responders</li>
        </ul>`,
    },
    {
      image: 'stray-keys',
      alt: 'An SSH key found on a build server opens both a database server and a backup server.',
      title: 'Learn what a stray key would open',
      description: `
        <p>A private key on a disk is matched with the machines that accept it. You see how far one compromised workload could spread, and which credential to rotate first.</p>
        <ul>
          <li>SSH keys, cloud access keys and tokens</li>
          <li>Weak and reused passwords</li>
          <li>Lateral movement drawn from source to target</li>
        </ul>`,
    },
  ],
  invitation: 'See what is on the disks that you run',
  faqs: [
    {
      question: 'Does this replace endpoint detection and response?',
      answer:
        '<p>They do different jobs. Snapshot scanning finds weaknesses and malicious files on every workload, but it does not stop a process as it runs. Keep a runtime sensor on the systems where you need that.</p>',
    },
    {
      question: 'How are serverless functions scanned?',
      answer:
        '<p>The platform fetches each function’s code package and settings through the provider’s API, then checks its dependencies, environment variables and execution role.</p>',
    },
    {
      question: 'Will scanning slow our applications?',
      answer:
        '<p>No code runs on your workloads. <a href="/solutions/agentless-sidescanning">SideScanning</a> reads a snapshot of the disk on separate machines.</p>',
    },
  ],
  related: ['vulnerability-management', 'container-and-kubernetes-security', 'agentless-sidescanning'],
};
