import type { SolutionNavigationEntry } from '#client/content/solutions/solution-page.ts';
import * as english from '../../en/solutions/navigation.ts';

const GROUPS: Record<(typeof english.SOLUTION_GROUPS)[number], string> = {
  Platform: 'Platform',
  'Posture & Compliance': 'Postur & Kepatuhan',
  'Workloads & Code': 'Workload & Kode',
  'Detection & AI': 'Deteksi & AI',
};
const headings = new Map(Object.entries(GROUPS));

/** The menu's columns, left to right. */
export const SOLUTION_GROUPS: readonly string[] = english.SOLUTION_GROUPS.map((group) => GROUPS[group]);

/** The trade knows the solutions by their English names, so only the headings differ. */
export const SOLUTION_NAVIGATION: readonly SolutionNavigationEntry[] = english.SOLUTION_NAVIGATION.map((entry) => ({
  ...entry,
  group: headings.get(entry.group) ?? entry.group,
}));
