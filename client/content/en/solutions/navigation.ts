import type { SolutionNavigationEntry } from '#client/content/solutions/solution-page.ts';
import type { SolutionSlug } from '#shared/solution-slugs.ts';

/** The menu's columns, left to right. */
export const SOLUTION_GROUPS = ['Platform', 'Posture & Compliance', 'Workloads & Code', 'Detection & AI'] as const;

type SolutionGroup = (typeof SOLUTION_GROUPS)[number];

function entry(slug: SolutionSlug, title: string, group: SolutionGroup): SolutionNavigationEntry {
  return { url: `/solutions/${slug}`, title, group };
}

export const SOLUTION_NAVIGATION: readonly SolutionNavigationEntry[] = [
  entry('cloud-native-application-protection-platform', 'Cloud-Native Application Protection Platform', 'Platform'),
  entry('cloud-security-posture-management', 'Cloud Security Posture Management', 'Posture & Compliance'),
  entry('cloud-workload-protection-platform', 'Cloud Workload Protection Platform', 'Workloads & Code'),
  entry(
    'cloud-infrastructure-entitlement-management',
    'Cloud Infrastructure Entitlement Management',
    'Posture & Compliance',
  ),
  entry('data-security-posture-management', 'Data Security Posture Management', 'Posture & Compliance'),
  entry('container-and-kubernetes-security', 'Container and Kubernetes Security', 'Workloads & Code'),
  entry('multi-cloud-compliance', 'Multi-Cloud Compliance', 'Posture & Compliance'),
  entry('vulnerability-management', 'Vulnerability Management', 'Platform'),
  entry('api-security', 'API Security', 'Workloads & Code'),
  entry('cloud-detection-and-response', 'Cloud Detection and Response', 'Detection & AI'),
  entry('shift-left-security', 'Shift Left Security', 'Workloads & Code'),
  entry('ai-security-posture-management', 'AI Security Posture Management', 'Detection & AI'),
  entry('ai-driven-cloud-security', 'AI-Driven Cloud Security', 'Detection & AI'),
  entry('agentless-sidescanning', 'Agentless SideScanning', 'Platform'),
];
