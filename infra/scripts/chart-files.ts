import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { projectPath } from './project.ts';

/** Helm packages only what is inside the chart, so the chart carries copies of these. */
export const CHART_COPIES = [
  { source: 'infra/prometheus/rules', copy: 'helm/gardawan/files/rules' },
  { source: 'infra/grafana/dashboards', copy: 'helm/gardawan/files/dashboards' },
];

/** The text of each file in a folder of the project, by name. */
export function filesIn(folder: string): Record<string, string> {
  const names = existsSync(projectPath(folder)) ? readdirSync(projectPath(folder)) : [];
  return Object.fromEntries(names.map((name) => [name, readFileSync(projectPath(folder, name), 'utf8')]));
}
