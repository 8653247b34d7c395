import { projectPath } from '#infra/scripts/project.ts';
import { buildDashboard } from './dashboard.ts';
import { launchDay } from './launch-day.ts';
import { mailAndQueues } from './mail-and-queues.ts';
import { serviceHealth } from './service-health.ts';
import { visitors } from './visitors.ts';

export const DASHBOARD_DIRECTORY = projectPath('infra/grafana/dashboards');

/** The JSON that Grafana loads, by file name. */
export function dashboardFiles(): Record<string, string> {
  return Object.fromEntries(
    [launchDay, serviceHealth, mailAndQueues, visitors].map((dashboard) => [
      `${dashboard.uid}.json`,
      `${JSON.stringify(buildDashboard(dashboard), undefined, 2)}\n`,
    ]),
  );
}
