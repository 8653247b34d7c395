import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const agentlessSidescanning: SolutionPage = {
  url: 'agentless-sidescanning',
  title: 'Agentless SideScanning',
  desc: 'Read every workload from a snapshot of its disk. There is nothing to install, no load on production and no machine left out.',
  heroAlt:
    'A running workload is copied to a snapshot, which a scanner reads with a beam while the workload carries on untouched.',
  highlights: ['Nothing to install', 'No load on workloads', 'New assets covered automatically'],
  challenge: 'Agents protect only the machines that have them',
  challenge_desc:
    'Every agent has to be approved, installed, updated and kept alive on every system. The rollout is never quite finished, and you cannot see the gaps from the console of the tool that is missing.',
  partner_info: [
    {
      title: 'Endless rollout',
      description: 'Each team must schedule the installation, and new machines appear faster than they do.',
    },
    {
      title: 'Systems that cannot take one',
      description: 'Appliances, old operating systems and stopped machines stay dark.',
    },
    {
      title: 'A cost on every host',
      description: 'Agents take processor time and memory from the work that you are paying for.',
    },
    {
      title: 'Privileged code everywhere',
      description: 'A faulty or compromised update runs with full rights across your fleet.',
    },
  ],
  features: [
    {
      image: 'steps',
      alt: 'Four steps in order: connect the account, snapshot the disks, analyze the copy and delete the snapshot.',
      title: 'Connect once, scan from the side',
      description: `
        <p>SideScanning, Orca Security’s technique, works through your provider’s storage layer. It snapshots each disk, rebuilds the file system read-only, examines it and removes the snapshot.</p>
        <ul>
          <li>One role for an account or a whole organization</li>
          <li>No passwords for your machines and no open ports</li>
          <li>Findings joined with your cloud’s configuration</li>
        </ul>`,
    },
    {
      image: 'coverage',
      alt: 'Two grids of machines. With agents, several are missed. With snapshots, all of them are covered.',
      title: 'Cover what agents miss',
      description: `
        <p>Workloads are listed by the cloud’s own API, so coverage does not depend on anyone remembering to enroll them.</p>
        <ul>
          <li>Stopped, idle and forgotten machines</li>
          <li>Legacy systems that can no longer be changed</li>
          <li>New workloads, from the next scan onward</li>
        </ul>`,
    },
    {
      image: 'no-load',
      alt: 'Two sketches of processor load. A scan on the host causes peaks, while a scan of a snapshot leaves the load level.',
      title: 'Leave production alone',
      description: `
        <p>The analysis runs on separate machines. Your workloads execute no extra code, receive no scan traffic and need no restart.</p>
        <ul>
          <li>No maintenance window to negotiate</li>
          <li>No conflicts with kernels or applications</li>
          <li>Out of reach of malware on the host</li>
        </ul>`,
    },
  ],
  invitation: 'Connect an account and see the first results',
  faqs: [
    {
      question: 'What access does it need?',
      answer:
        '<p>A role that can read your configuration, and create, read and delete its own snapshots. It does not sign in to your machines. You can review the role’s template before you apply it.</p>',
    },
    {
      question: 'Can it read encrypted disks?',
      answer:
        '<p>Yes, for disks encrypted by your provider’s key service, once the role is allowed to use the keys. Disks encrypted inside the guest with a key that only you hold cannot be read.</p>',
    },
    {
      question: 'What can a snapshot not show?',
      answer:
        '<p>It shows a disk at one moment, so it misses activity that exists only in memory or between scans. <a href="/solutions/cloud-detection-and-response">Cloud detection and response</a> watches the logs in between, and critical hosts can add a runtime sensor.</p>',
    },
    {
      question: 'Can scanning stay inside our own account?',
      answer:
        '<p>Yes. Scanners can run in your account, so that disk contents stay there and only findings are sent to the platform. We help you to choose the mode that suits your data residency rules.</p>',
    },
  ],
  related: [
    'cloud-native-application-protection-platform',
    'cloud-workload-protection-platform',
    'vulnerability-management',
  ],
};
