import { parseAllDocuments } from 'yaml';
import { projectPath } from '#infra/scripts/project.ts';
import { type Finished, runToEnd, temporaryDirectory } from '#tests/harness/processes.ts';

export const CHART = projectPath('helm/gardawan');
export const EXAMPLES = ['minimal', 'full', 'external-core'] as const;

export const valuesOf = (example: (typeof EXAMPLES)[number]): string => `--values=${CHART}/ci/${example}-values.yaml`;

/** Runs helm or kubectl with an empty home, so that it cannot reach a cluster of the developer's. */
export function runIsolated(program: string, args: string[], kubeconfig?: string, input?: string): Promise<Finished> {
  const env = { HOME: temporaryDirectory(), KUBECONFIG: kubeconfig };
  return runToEnd(program, args, { env, input });
}

export async function renderChart(helm: string, ...args: string[]): Promise<unknown[]> {
  const { code, stdout, stderr } = await runIsolated(helm, ['template', 'gardawan', CHART, ...args]);
  if (code !== 0) throw new Error(stderr);
  return parseAllDocuments(stdout).map((document): unknown => document.toJS());
}
