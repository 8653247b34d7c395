import type { SolutionCard, SolutionUrl } from '#client/content/solutions/solution-page.ts';
import { SOLUTION_NAVIGATION } from './navigation.ts';

const SNIPPETS: Record<SolutionUrl, string> = {
  '/solutions/cloud-native-application-protection-platform':
    'Configurations, workloads, identities and data in one model, so you see which risks combine into a breach.',
  '/solutions/cloud-security-posture-management':
    'Check every cloud account against 1300+ controls, and fix first the misconfigurations that expose something.',
  '/solutions/cloud-workload-protection-platform':
    'Find vulnerabilities, malware and stray secrets inside virtual machines, containers and serverless functions.',
  '/solutions/cloud-infrastructure-entitlement-management':
    'Compare what each identity may do with what it did over 90 days, then take away the difference.',
  '/solutions/data-security-posture-management':
    'Locate personal and payment data, forgotten copies included, and learn who can reach it.',
  '/solutions/container-and-kubernetes-security':
    'Secure the image, the pod, the cluster and the cloud account beneath them as one system.',
  '/solutions/multi-cloud-compliance':
    'Measure every cloud against 150+ frameworks continuously, with evidence ready when the auditor asks.',
  '/solutions/vulnerability-management':
    'Match your software against 20+ vulnerability sources and patch what an attacker can reach first.',
  '/solutions/api-security':
    'Keep a live list of the endpoints you expose, and catch those that are forgotten or left without a login.',
  '/solutions/cloud-detection-and-response':
    'Turn audit logs into a timeline of the attack, with what is at stake and how to contain it.',
  '/solutions/shift-left-security':
    'Stop leaked secrets, unsafe templates and vulnerable images in the pull request, before they ship.',
  '/solutions/ai-security-posture-management':
    'Discover 50+ AI tools across your cloud and protect the models, keys and training data behind them.',
  '/solutions/ai-driven-cloud-security':
    'Ask about your cloud in plain language, and get a drafted fix for each alert to review and apply.',
  '/solutions/agentless-sidescanning':
    'Read every workload from a snapshot of its disk, with nothing to install and no load on production.',
};

export const SOLUTION_CATALOGUE: readonly SolutionCard[] = SOLUTION_NAVIGATION.map(({ url, title }) => ({
  title,
  snippet: SNIPPETS[url],
  image: `/illustrations${url}/hero.svg`,
  link: url,
}));
