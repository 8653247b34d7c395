import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { DASHBOARD_DIRECTORY, dashboardFiles } from './dashboard-files.ts';

for (const [name, json] of Object.entries(dashboardFiles())) {
  writeFileSync(path.join(DASHBOARD_DIRECTORY, name), json);
  console.log(`Wrote ${name}`);
}
