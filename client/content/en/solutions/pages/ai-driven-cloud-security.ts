import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const aiDrivenCloudSecurity: SolutionPage = {
  url: 'ai-driven-cloud-security',
  title: 'AI-Driven Cloud Security',
  desc: 'Ask about your cloud in plain language, have each alert explained, and get a drafted fix that your engineers review and apply.',
  heroAlt: 'An assistant turns a pile of alerts into three results: an answer, an explanation and a drafted fix.',
  highlights: ['Search in plain language', 'Fixes drafted for review', 'People approve each change'],
  challenge: 'There are more alerts than people who understand them',
  challenge_desc:
    'Resolving one finding can take knowledge of a provider, a query language and a deployment tool. Few people have all three, so simple questions wait for the same overworked specialists.',
  partner_info: [
    {
      title: 'Scarce expertise',
      description: 'Engineers who know several clouds in depth are hard to hire and harder to keep.',
    },
    {
      title: 'A syntax for every question',
      description: 'Knowing what to ask is not enough when each tool has its own query language.',
    },
    {
      title: 'Generic advice',
      description: '“Restrict access” leaves a developer to work out the actual command.',
    },
  ],
  features: [
    {
      image: 'ask',
      alt: 'The question “Which public buckets hold personal data?” becomes three filters and a list of matching buckets.',
      title: 'Ask in your own words',
      description: `
        <p>Type a question and the assistant turns it into a query on your inventory. The query is shown with its results, so that you can check what was asked.</p>
        <ul>
          <li>No schema or provider terms to memorize</li>
          <li>Results drawn from your own assets</li>
          <li>Useful questions saved as alerts</li>
        </ul>`,
    },
    {
      image: 'explain',
      alt: 'A dense policy document is summarized in three lines: what is wrong, why it matters and what to do.',
      title: 'Have the alert explained',
      description: `
        <p>Dense policies and long attack paths are summarized for the person who has to act: what is wrong, why it matters here and what to do next.</p>
        <ul>
          <li>A quicker start for junior analysts</li>
          <li>Summaries that can go straight into a ticket</li>
          <li>The underlying evidence one click away</li>
        </ul>`,
    },
    {
      image: 'drafted-fix',
      alt: 'A drafted change narrows a firewall rule from the whole internet to a private range, and waits for approval.',
      title: 'Start from a drafted fix',
      description: `
        <p>Remediation is written for the affected resource, in the form that your team uses. An engineer reads it, tests it and decides whether to apply it.</p>
        <ul>
          <li>Command line, Terraform or console steps</li>
          <li>Follow-up questions to adjust the draft</li>
          <li>A rescan to confirm that the risk is gone</li>
        </ul>`,
    },
  ],
  invitation: 'Bring a question about your cloud, and ask it',
  faqs: [],
  related: [
    'cloud-native-application-protection-platform',
    'cloud-detection-and-response',
    'ai-security-posture-management',
  ],
};
