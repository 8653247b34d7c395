import sharp from 'sharp';
import { expect, test } from 'vitest';
import type { Stack } from '#tests/harness/stack.ts';
import { articleText, eventText, operator, publish } from './staff.ts';

const blank = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, channels: 3, background } });

async function download(url: string) {
  const response = await fetch(url);
  return { response, bytes: Buffer.from(await response.arrayBuffer()) };
}

async function resizesSoFar(stack: Stack): Promise<number> {
  const metrics = await (await fetch(`${stack.core.opsUrl}/metrics`)).text();
  return Number(/^gardawan_image_resizes_total\S* (\d+)/m.exec(metrics)?.[1]);
}

export function imageTests(current: () => Stack): void {
  test('a phone photo is served upright and without its location', async () => {
    const stack = current();
    // Lying on its side: the left half, which is white, belongs at the top.
    const photo = await blank(2000, 1000, 'black')
      .composite([{ input: await blank(1000, 1000, 'white').png().toBuffer(), left: 0, top: 0 }])
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Make: 'PhoneMaker' }, IFD3: { GPSLatitudeRef: 'S', GPSLatitude: '6/1 12/1 0/1' } })
      .jpeg()
      .toBuffer();
    expect(photo.includes('PhoneMaker')).toBe(true);
    const files = { 'photo.md': eventText({ image: 'IMG 1.JPG' }), 'IMG 1.JPG': photo };
    expect((await publish(stack, 'events', files, '--dry-run')).stdout).toContain('Would publish photo');
    await publish(stack, 'events', files);

    const { image } = (await stack.coreApi('/api/events/photo')).body.data;
    const { response, bytes } = await download(stack.url + image);
    expect(response.headers.get('cache-control')).toContain('immutable');
    const metadata = await sharp(bytes).metadata();
    expect([metadata.format, metadata.width, metadata.height, metadata.exif]).toEqual(['webp', 960, 1920, undefined]);
    const [top, bottom] = await sharp(bytes)
      .resize(1, 2, { fit: 'fill', kernel: 'nearest' })
      .greyscale()
      .raw()
      .toBuffer();
    expect([top > 200, bottom < 50]).toEqual([true, true]);

    const share = await sharp((await download(stack.url + image.replace('960.webp', 'share.jpg'))).bytes).metadata();
    expect([share.format, share.width, share.height, share.exif]).toEqual(['jpeg', 1200, 630, undefined]);
  });

  test('a drawing in an article reaches the page as a picture', async () => {
    const stack = current();
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><circle r="9"/></svg>';
    await publish(stack, 'news', { 'drawn.md': articleText({}, '![A circle](circle.svg)'), 'circle.svg': svg });
    const { content } = (await stack.api('/api/blog/drawn')).body.data;
    const { bytes } = await download(stack.url + /<img[^>]* src="([^"]+)"/.exec(content)?.[1]);
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width: 960, height: 480 });
  });

  test('a rush for a new image causes one resize, and other sizes cannot be ordered', async () => {
    const stack = current();
    const { id } = (await operator(stack, 'POST', '/media', await blank(1600, 900, 'teal').png().toBuffer())).body;
    const before = await resizesSoFar(stack);
    const rush = await Promise.all(Array.from({ length: 100 }, () => download(`${stack.url}/media/${id}/720.webp`)));
    expect(new Set(rush.map(({ response }) => response.status))).toEqual(new Set([200]));
    expect(await resizesSoFar(stack)).toBe(before + 1);
    for (const route of [`${id}/721.webp`, `${id}/720.png`, `${'0'.repeat(32)}/720.webp`, '%00/720.webp']) {
      expect((await stack.coreApi(`/media/${route}`)).status).toBe(404);
    }
  });

  test('the API refuses what is not an image, or is too large', async () => {
    const stack = current();
    expect(await operator(stack, 'POST', '/media', Buffer.from('text'))).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining('JPEG, PNG, WebP or SVG') },
    });
    expect((await operator(stack, 'POST', '/media', Buffer.alloc(15 * 1024 * 1024 + 1))).status).toBe(413);
  });
}
