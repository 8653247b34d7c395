import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const shiftLeftSecurity: SolutionPage = {
  url: 'shift-left-security',
  title: 'Shift Left Security',
  desc: 'Stop leaked secrets, unsafe infrastructure templates and vulnerable images in the pull request, while the fix is still a one-line change.',
  heroAlt:
    'A pipeline runs from commit to build to a policy gate. Safe changes go on to deployment, and an unsafe one is returned to its author.',
  highlights: ['Checks in every pull request', 'One policy for code and cloud', 'Alerts traced to their source'],
  challenge: 'A fix made in the console is undone by the next deploy',
  challenge_desc:
    'Most cloud resources are created from code. When a mistake is found only in production, its author has moved on, the template has been copied, and the pipeline keeps putting the mistake back.',
  partner_info: [
    {
      title: 'Late feedback',
      description: 'A ticket arrives weeks after the change, when nobody remembers the reasoning.',
    },
    {
      title: 'Secrets in history',
      description: 'Deleting a key from a file leaves it in every clone of the repository.',
    },
    {
      title: 'Two sets of rules',
      description: 'The pipeline passes what production monitoring then rejects.',
    },
    {
      title: 'Gates that get switched off',
      description: 'A check that blocks releases over old, unrelated findings does not last.',
    },
  ],
  features: [
    {
      image: 'template-review',
      alt: 'A Terraform change sets a bucket to public-read, and a review comment suggests making it private.',
      title: 'Review infrastructure before it exists',
      description: `
        <p>Templates are checked on each pull request with the policies that watch production. The comment lands on the offending line and suggests the correction.</p>
        <ul>
          <li>Terraform, CloudFormation and Kubernetes manifests</li>
          <li>Dependencies and container images in the same run</li>
          <li>Warn or block, by severity and by project</li>
        </ul>`,
    },
    {
      image: 'secrets',
      alt: 'A line of commits in which a key is added and later deleted, but remains in the history and must be rotated.',
      title: 'Catch secrets, even deleted ones',
      description: `
        <p>Commits are scanned for keys, tokens and passwords, and so is the history behind them. A pre-commit hook stops new ones on the developer’s machine.</p>
        <ul>
          <li>The commit and file where each appeared</li>
          <li>Cloud keys, private keys and service tokens</li>
          <li>Guidance on rotating what has leaked</li>
        </ul>`,
    },
    {
      image: 'cloud-to-code',
      alt: 'An alert on a running service is traced back through its image to one line of a Dockerfile, where a pull request fixes it.',
      title: 'Trace production back to the line',
      description: `
        <p>A running asset is linked to the image, template and repository that produced it, so the fix is made at the source and stays made.</p>
        <ul>
          <li>The repository and owner on every alert</li>
          <li>Fixes proposed as pull requests</li>
          <li>Many alerts resolved by one change</li>
        </ul>`,
    },
  ],
  invitation: 'Try the checks on one of your repositories',
  faqs: [
    {
      question: 'Which tools does it work with?',
      answer:
        '<p>It connects to GitHub, GitLab and other common source hosts, and a command-line scanner runs in any CI system that can run a program.</p>',
    },
    {
      question: 'Will it block our releases?',
      answer:
        '<p>Only where you tell it to. A good start is to warn on everything and block on new secrets, then tighten the policy as the backlog clears.</p>',
    },
    {
      question: 'If the code is clean, why scan production?',
      answer:
        '<p>Because people make manual changes, and new flaws are found in software that has already shipped. <a href="/solutions/cloud-security-posture-management">Posture management</a> covers what happens after the merge.</p>',
    },
  ],
  related: ['container-and-kubernetes-security', 'vulnerability-management', 'cloud-security-posture-management'],
};
