/** Every page under /solutions, in the order that the catalogue shows them. */
export const SOLUTION_SLUGS = [
  'cloud-native-application-protection-platform',
  'cloud-security-posture-management',
  'cloud-workload-protection-platform',
  'cloud-infrastructure-entitlement-management',
  'data-security-posture-management',
  'container-and-kubernetes-security',
  'multi-cloud-compliance',
  'vulnerability-management',
  'api-security',
  'cloud-detection-and-response',
  'shift-left-security',
  'ai-security-posture-management',
  'ai-driven-cloud-security',
  'agentless-sidescanning',
] as const;

export type SolutionSlug = (typeof SOLUTION_SLUGS)[number];

export function isSolutionSlug(text: string): text is SolutionSlug {
  return SOLUTION_SLUGS.some((slug) => slug === text);
}
