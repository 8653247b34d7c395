import { renderToStaticMarkup } from 'react-dom/server';
import sharp from 'sharp';
import type { Artwork } from '../artwork.ts';
import { LogoMark } from './mark.tsx';

const INK = '#0b1526';
const FAVICON_SIZE = 32;

function icon(markSize: number, cornerRadius: number): string {
  return renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
      <rect width="512" height="512" rx={cornerRadius} fill={INK} />
      <LogoMark at={[256, 256]} size={markSize} />
    </svg>,
  );
}

function png(svg: string, size: number): Promise<Buffer> {
  return sharp(Buffer.from(svg)).resize(size, size).png({ compressionLevel: 9 }).toBuffer();
}

/** An ICO file may hold a PNG as it is, after a directory of one entry. */
function ico(image: Buffer, size: number): Buffer {
  const header = Buffer.alloc(22);
  header.writeUInt16LE(1, 2); // type: icon
  header.writeUInt16LE(1, 4); // images
  header.writeUInt8(size, 6);
  header.writeUInt8(size, 7);
  header.writeUInt16LE(1, 10); // planes
  header.writeUInt16LE(32, 12); // bits per pixel
  header.writeUInt32LE(image.length, 14);
  header.writeUInt32LE(header.length, 18);
  return Buffer.concat([header, image]);
}

/** It has no name, because the brand's name is a setting: browsers then use the page's title. */
const MANIFEST = {
  start_url: '/',
  display: 'browser',
  theme_color: INK,
  background_color: INK,
  icons: [
    { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: '/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

export async function icons(): Promise<Artwork[]> {
  const tab = icon(432, 112);
  // Phones cut their own shape out of a home-screen icon, so its mark keeps clear of the edges.
  const homeScreen = icon(336, 0);
  return [
    ['client/public/favicon.svg', `${tab}\n`],
    ['client/public/favicon.ico', ico(await png(tab, FAVICON_SIZE), FAVICON_SIZE)],
    ['client/public/apple-touch-icon.png', await png(homeScreen, 180)],
    ['client/public/icon-192.png', await png(homeScreen, 192)],
    ['client/public/icon-512.png', await png(homeScreen, 512)],
    ['client/public/site.webmanifest', `${JSON.stringify(MANIFEST, null, 2)}\n`],
  ];
}
