import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DASHBOARD_DIRECTORY, dashboardFiles } from './dashboard-files.ts';

test('the committed dashboards are what their source builds', () => {
  const committed = readdirSync(DASHBOARD_DIRECTORY).map((name) => [
    name,
    readFileSync(path.join(DASHBOARD_DIRECTORY, name), 'utf8'),
  ]);
  expect(Object.fromEntries(committed), 'Run: npm run dashboards').toEqual(dashboardFiles());
});

test.each(Object.entries(dashboardFiles()))('the panels of %s fill the grid and never overlap', (_name, json) => {
  const cells = JSON.parse(json).panels.flatMap(({ gridPos: { x, y, w, h } }) =>
    Array.from({ length: w * h }, (_, cell) => (y + Math.floor(cell / w)) * 24 + x + (cell % w)),
  );
  expect(cells.toSorted((first, second) => first - second)).toEqual([...cells.keys()]);
});

test('the Event selector narrows every panel of the section that says so, and no other', () => {
  let heading;
  for (const { type, title, targets = [] } of JSON.parse(dashboardFiles()['gardawan-launch-day.json']).panels) {
    if (type === 'row') heading = title;
    for (const { expr } of targets) expect(expr.includes('$event'), title).toBe(heading.includes('Event selector'));
  }
});
