import { PICTURE_SIZE, picturePath } from '#client/content/solutions/pictures.ts';
import { SOLUTION_SLUGS } from '#shared/solution-slugs.ts';
import type { Artwork } from './artwork.ts';
import { CLOUD_SECURITY_COVERS } from './covers/cloud-security-articles.tsx';
import type { Cover } from './covers/cover.ts';
import { EVENT_KIND_PICTURES } from './covers/event-kinds.tsx';
import { EVENT_COVERS } from './covers/events.tsx';
import { COMPLIANCE_COVERS, DEVSECOPS_COVERS, IDENTITY_COVERS } from './covers/practice-articles.tsx';
import { renderScene } from './kit/canvas.tsx';
import { DARK, LIGHT } from './kit/palette.ts';
import { SOLUTION_SCENES } from './solutions/all-scenes.ts';

function solutionPictures(): Artwork[] {
  return SOLUTION_SLUGS.flatMap((slug) =>
    Object.entries(SOLUTION_SCENES[slug]).map(([name, scene]): Artwork => [
      `client/public${picturePath(slug, name)}`,
      renderScene(scene, { ...PICTURE_SIZE, palette: name === 'hero' ? DARK : LIGHT }),
    ]),
  );
}

function sampleCovers(folder: string, covers: Record<string, Cover>): Artwork[] {
  return Object.entries(covers).map(([slug, { scene, canvas }]) => [
    `server/core/samples/files/${folder}/${slug}.svg`,
    renderScene(scene, canvas),
  ]);
}

/** Every illustration and sample cover, as SVG. */
export function drawings(): Artwork[] {
  const articleCovers = { ...CLOUD_SECURITY_COVERS, ...IDENTITY_COVERS, ...COMPLIANCE_COVERS, ...DEVSECOPS_COVERS };
  return [
    ...solutionPictures(),
    ...sampleCovers('events', { ...EVENT_COVERS, ...EVENT_KIND_PICTURES }),
    ...sampleCovers('news', articleCovers),
  ];
}
