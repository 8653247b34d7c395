import type { SolutionPage } from '#client/content/solutions/solution-page.ts';
import type { SolutionSlug } from '#shared/solution-slugs.ts';
import { agentlessSidescanning } from './pages/agentless-sidescanning.ts';
import { aiDrivenCloudSecurity } from './pages/ai-driven-cloud-security.ts';
import { aiSecurityPostureManagement } from './pages/ai-security-posture-management.ts';
import { apiSecurity } from './pages/api-security.ts';
import { cloudDetectionAndResponse } from './pages/cloud-detection-and-response.ts';
import { cloudInfrastructureEntitlementManagement } from './pages/cloud-infrastructure-entitlement-management.ts';
import { cloudNativeApplicationProtectionPlatform } from './pages/cloud-native-application-protection-platform.ts';
import { cloudSecurityPostureManagement } from './pages/cloud-security-posture-management.ts';
import { cloudWorkloadProtectionPlatform } from './pages/cloud-workload-protection-platform.ts';
import { containerAndKubernetesSecurity } from './pages/container-and-kubernetes-security.ts';
import { dataSecurityPostureManagement } from './pages/data-security-posture-management.ts';
import { multiCloudCompliance } from './pages/multi-cloud-compliance.ts';
import { shiftLeftSecurity } from './pages/shift-left-security.ts';
import { vulnerabilityManagement } from './pages/vulnerability-management.ts';

export const SOLUTION_PAGES: Record<SolutionSlug, SolutionPage> = {
  'cloud-native-application-protection-platform': cloudNativeApplicationProtectionPlatform,
  'cloud-security-posture-management': cloudSecurityPostureManagement,
  'cloud-workload-protection-platform': cloudWorkloadProtectionPlatform,
  'cloud-infrastructure-entitlement-management': cloudInfrastructureEntitlementManagement,
  'data-security-posture-management': dataSecurityPostureManagement,
  'container-and-kubernetes-security': containerAndKubernetesSecurity,
  'multi-cloud-compliance': multiCloudCompliance,
  'vulnerability-management': vulnerabilityManagement,
  'api-security': apiSecurity,
  'cloud-detection-and-response': cloudDetectionAndResponse,
  'shift-left-security': shiftLeftSecurity,
  'ai-security-posture-management': aiSecurityPostureManagement,
  'ai-driven-cloud-security': aiDrivenCloudSecurity,
  'agentless-sidescanning': agentlessSidescanning,
};
