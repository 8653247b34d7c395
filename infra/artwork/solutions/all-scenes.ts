import type { SolutionSlug } from '#shared/solution-slugs.ts';
import { agentlessSidescanning } from './agentless-sidescanning.tsx';
import { aiDrivenCloudSecurity } from './ai-driven-cloud-security.tsx';
import { aiSecurityPostureManagement } from './ai-security-posture-management.tsx';
import { apiSecurity } from './api-security.tsx';
import { cloudDetectionAndResponse } from './cloud-detection-and-response.tsx';
import { cloudInfrastructureEntitlementManagement } from './cloud-infrastructure-entitlement-management.tsx';
import { cloudNativeApplicationProtectionPlatform } from './cloud-native-application-protection-platform.tsx';
import { cloudSecurityPostureManagement } from './cloud-security-posture-management.tsx';
import { cloudWorkloadProtectionPlatform } from './cloud-workload-protection-platform.tsx';
import { containerAndKubernetesSecurity } from './container-and-kubernetes-security.tsx';
import { dataSecurityPostureManagement } from './data-security-posture-management.tsx';
import { multiCloudCompliance } from './multi-cloud-compliance.tsx';
import { shiftLeftSecurity } from './shift-left-security.tsx';
import { vulnerabilityManagement } from './vulnerability-management.tsx';
import type { Scenes } from './scenes.ts';

export const SOLUTION_SCENES: Record<SolutionSlug, Scenes> = {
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
