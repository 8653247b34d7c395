import { cpSync, rmSync } from 'node:fs';
import { CHART_COPIES } from './chart-files.ts';
import { projectPath } from './project.ts';

for (const { source, copy } of CHART_COPIES) {
  rmSync(projectPath(copy), { recursive: true, force: true });
  cpSync(projectPath(source), projectPath(copy), { recursive: true });
  console.log(`Copied ${source} to ${copy}`);
}
