import { PICTURE_SIZE } from '#client/content/solutions/catalogue.ts';
import { CLOUD_SECURITY_COVERS } from './covers/cloud-security-articles.tsx';
import type { Cover } from './covers/cover.ts';
import { EVENT_COVERS } from './covers/events.tsx';
import { COMPLIANCE_COVERS, DEVSECOPS_COVERS, IDENTITY_COVERS } from './covers/practice-articles.tsx';
import { renderScene } from './kit/canvas.tsx';
import { DARK, LIGHT } from './kit/palette.ts';
import { SOLUTION_SCENES } from './solutions/all-scenes.ts';

/** A path from the project's root, and what belongs in that file. */
export type Drawing = readonly [path: string, svg: string];

function solutionPictures(): Drawing[] {
  return Object.entries(SOLUTION_SCENES).flatMap(([slug, scenes]) =>
    Object.entries(scenes).map(([name, scene]): Drawing => [
      `client/public/illustrations/solutions/${slug}/${name}.svg`,
      renderScene(scene, { ...PICTURE_SIZE, palette: name === 'hero' ? DARK : LIGHT }),
    ]),
  );
}

function sampleCovers(folder: string, covers: Record<string, Cover>): Drawing[] {
  return Object.entries(covers).map(([slug, { scene, canvas }]) => [
    `server/core/samples/files/${folder}/${slug}.svg`,
    renderScene(scene, canvas),
  ]);
}

export function drawings(): Drawing[] {
  const articleCovers = { ...CLOUD_SECURITY_COVERS, ...IDENTITY_COVERS, ...COMPLIANCE_COVERS, ...DEVSECOPS_COVERS };
  return [...solutionPictures(), ...sampleCovers('events', EVENT_COVERS), ...sampleCovers('news', articleCovers)];
}
