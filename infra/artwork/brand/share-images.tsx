import { Box, Braces, Cloud, Database, KeyRound, Server } from 'lucide-react';
import type { ReactElement } from 'react';
import sharp from 'sharp';
import { SOLUTION_PAGES } from '#client/content/en/solutions/all-pages.ts';
import { sharePicturePath } from '#client/content/solutions/pictures.ts';
import { SHARE_IMAGE } from '#shared/rules/media.ts';
import { SOLUTION_SLUGS } from '#shared/solution-slugs.ts';
import type { Artwork } from '../artwork.ts';
import { renderScene } from '../kit/canvas.tsx';
import { polar } from '../kit/geometry.ts';
import { Label } from '../kit/labels.tsx';
import { textWidth } from '../kit/lettering.ts';
import { Node, Orbit } from '../kit/nodes.tsx';
import { DARK, type Palette } from '../kit/palette.ts';
import { SOLUTION_SCENES } from '../solutions/all-scenes.ts';
import { LogoMark } from './mark.tsx';

const TITLE = { size: 40, leading: 50, room: 350 };

/** Gradients and dots would make each PNG several times larger. */
const FLAT: Palette = { ...DARK, backdrop: ['#0e1d35', '#0e1d35'], glow: '#0e1d35', dots: '#0e1d35' };

function wrap(title: string): string[] {
  const lines: string[] = [];
  for (const word of title.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, TITLE.size, 700) <= TITLE.room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The brand's name is a setting, so it is left to the `og:site_name` tag beside the picture. */
async function shareImage(title: string, caption: string, scene: ReactElement): Promise<Buffer> {
  const lines = wrap(title);
  const top = 250 - ((lines.length - 1) * TITLE.leading) / 2;
  const svg = renderScene(
    <>
      <LogoMark at={[70, 80]} size={60} />
      {lines.map((line, index) => (
        <Label
          key={line}
          at={[48, top + index * TITLE.leading]}
          text={line}
          size={TITLE.size}
          room={TITLE.room}
          weight={700}
          anchor="start"
        />
      ))}
      <Label at={[48, 412]} text={caption} size={19} tone="safe" anchor="start" room={TITLE.room + 20} />
      <g transform="translate(408 72)">{scene}</g>
    </>,
    { width: 912, height: 478.8, pixels: SHARE_IMAGE, palette: FLAT },
  );
  return sharp(Buffer.from(svg)).png({ palette: true, dither: 0 }).toBuffer();
}

const PROTECTED = [Server, Database, KeyRound, Box, Braces, Cloud];

const OVERVIEW = (
  <>
    <Orbit at={[250, 168]} r={150} tone="safe" dashed />
    <Orbit at={[250, 168]} r={100} tone="safe" />
    <LogoMark at={[250, 168]} size={140} />
    {PROTECTED.map((icon, index) => (
      <Node key={icon.displayName} at={polar([250, 168], 150, 30 + index * 60)} icon={icon} size={58} mark="pass" />
    ))}
  </>
);

export function shareImages(): Promise<Artwork[]> {
  const overview = shareImage(
    'Cloud security, from first scan to response',
    'Platform, services and training',
    OVERVIEW,
  );
  return Promise.all([
    overview.then((image): Artwork => ['client/public/share/default.png', image]),
    ...SOLUTION_SLUGS.map(async (slug): Promise<Artwork> => {
      const { title, highlights } = SOLUTION_PAGES[slug];
      return [
        `client/public${sharePicturePath(slug)}`,
        await shareImage(title, highlights[0], SOLUTION_SCENES[slug].hero),
      ];
    }),
  ]);
}
