import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createElement } from 'react';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { SOLUTION_PAGES } from '#client/content/en/solutions/all-pages.ts';
import { SOLUTION_CATALOGUE } from '#client/content/en/solutions/catalogue.ts';
import { picturePath, sharePicturePath } from '#client/content/solutions/pictures.ts';
import { SOLUTION_SLUGS } from '#shared/solution-slugs.ts';
import { drawings } from './drawings.ts';
import { renderScene } from './kit/canvas.tsx';
import { Label } from './kit/labels.tsx';
import { LIGHT } from './kit/palette.ts';

const root = join(import.meta.dirname, '../..');
const publicFile = (path: string) => readFileSync(join(root, 'client/public', path));
const drawn = drawings();

test('the committed pictures are what `npm run artwork` draws', () => {
  const stale = drawn.filter(([path, svg]) => readFileSync(join(root, path), 'utf8') !== svg);
  expect(stale.map(([path]) => path)).toEqual([]);
});

test('no two pictures are the same, and none needs a font', () => {
  expect(new Set(drawn.map(([, svg]) => svg)).size).toBe(drawn.length);
  expect(drawn.filter(([, svg]) => svg.includes('<text')).map(([path]) => path)).toEqual([]);
});

test.each(SOLUTION_SLUGS)('%s has exactly the pictures that its page shows', (slug) => {
  const shown = ['hero', ...SOLUTION_PAGES[slug].features.map(({ image }) => image)];
  const files = readdirSync(join(root, 'client/public/illustrations/solutions', slug));
  expect(files.toSorted()).toEqual(shown.map((name) => `${name}.svg`).toSorted());
});

test('each catalogue card shows the hero of its page', () => {
  expect(SOLUTION_CATALOGUE.map(({ image }) => image)).toEqual(SOLUTION_SLUGS.map((slug) => picturePath(slug, 'hero')));
});

test.each(['/share/default.png', ...SOLUTION_SLUGS.map(sharePicturePath)])(
  '%s is a small 1200x630 PNG',
  async (path) => {
    const file = publicFile(path);
    expect(await sharp(file).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
    expect(file.length).toBeLessThan(60_000);
  },
);

test('the icons in the web manifest have the sizes that it states', async () => {
  const { icons } = JSON.parse(publicFile('site.webmanifest').toString());
  expect(icons.length).toBeGreaterThan(0);
  for (const { src, sizes } of icons) {
    const { width, height } = await sharp(publicFile(src)).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});

describe('a label that could not be read stops the drawing', () => {
  test.each([
    [{ text: 'Customer data', room: 40 }, /"Customer data" needs \d+ units and has 40/],
    [{ text: 'Small print', size: 10 }, /smaller than 14/],
    [{ text: '云' }, /lacks a character/],
  ])('%o', (label, reason) => {
    const scene = createElement(Label, { at: [50, 50], ...label });
    expect(() => renderScene(scene, { width: 100, height: 100, palette: LIGHT })).toThrow(reason);
  });
});
