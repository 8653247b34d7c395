import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { expect, test } from '#tests/harness/browser.ts';
import { ready } from '#tests/harness/event-pages.ts';
import { type MinimalCore, startMinimalCore } from '#tests/harness/minimal-core.ts';
import { type Stack, startStack } from '#tests/harness/stack.ts';
import { articleText, eventText, publish } from '#tests/publishing/staff.ts';

test.use({ reducedMotion: 'reduce' });

const box = async (locator: Locator) => (await locator.boundingBox())!;
const drawing = (width: number, height: number, shapes: string) =>
  sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`))
    .png()
    .toBuffer();

/** The rows whose middle pixel passes. */
async function rowsWith(picture: Buffer, passes: (red: number, green: number) => boolean): Promise<number[]> {
  const { data, info } = await sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const middle = (row: number) => (row * info.width + Math.floor(info.width / 2)) * 3;
  return Array.from({ length: info.height }, (_, row) => row).filter((row) =>
    passes(data[middle(row)], data[middle(row) + 1]),
  );
}

async function expectUsable(page: Page) {
  for (const width of [360, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations, `at ${width} px`).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
}

test('a poster is whole on its page, its card and its link preview, and a dark logo has a light ground', async ({
  page,
  request,
  startOwnStack,
}) => {
  const stack = await startOwnStack({ mode: 'embedded' });
  const edges = '<path d="M0 0h1080v60H0z" fill="#f00"/><path d="M0 1290h1080v60H0z" fill="#0f0"/>';
  const poster = await drawing(1080, 1350, `<path d="M0 0h1080v1350H0z" fill="#124"/>${edges}`);
  const logo = await drawing(800, 450, '<circle cx="400" cy="225" r="100"/>');
  await publish(stack, 'events', { 'poster.md': eventText({ image: './a.png' }), 'a.png': poster });
  await publish(stack, 'news', {
    'poster.md': articleText({ image: './a.png' }),
    'logo.md': articleText({ title: 'Logo', image: './b.png', publish_date: '2019-01-01' }),
    'a.png': poster,
    'b.png': logo,
  });

  async function expectBothEdges(picture: Buffer, where: string) {
    expect(await rowsWith(picture, (red, green) => red > 200 && green < 60), where).not.toEqual([]);
    expect(await rowsWith(picture, (red, green) => red < 60 && green > 200), where).not.toEqual([]);
  }
  const cover = page.locator('img[data-cover]').first();
  async function coverAt(path: string) {
    await page.goto(stack.url + path);
    await cover.evaluate((image: HTMLImageElement) => image.decode());
    await page.getByRole('banner').evaluate((header) => (header.style.visibility = 'hidden'));
    return cover.screenshot();
  }

  for (const path of ['/events', '/news', '/events/poster', '/news/poster']) {
    await expectBothEdges(await coverAt(path), path);
  }
  const shared = await page.locator('meta[property="og:image"]').getAttribute('content');
  await expectBothEdges(await (await request.get(shared!)).body(), 'link preview');
  expect(await rowsWith(await coverAt('/news/logo'), (red) => red > 200)).toContain(10);

  // Its place has its shape before a byte of it has come.
  await page.setViewportSize({ width: 360, height: 800 });
  await page.route('**/media/**', () => undefined);
  for (const path of ['/events/poster', '/news/poster']) {
    await page.goto(stack.url + path, { waitUntil: 'domcontentloaded' });
    await expect.poll(() => box(cover).then(({ width, height }) => width / height)).toBeCloseTo(0.8, 2);
  }
});

test.describe('a text with all that core writes', () => {
  const ICON = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>')}`;
  const CARD =
    '<a class="link-card" href="https://video.example/1"><strong>The recording of the opening talk</strong> <span>video.example</span></a>';
  const FILLER =
    '<p>An attack path is a chain of small faults, each harmless alone, that leads to something of worth.</p>';
  const TEXT = `<p>Press <img src="${ICON}" alt="record" width="20" height="20"> now.</p>
    <p>Keys leak.<sup><a href="#note-1" id="note-ref-1">1</a></sup> Take <a class="attachment" href="/media/a/slides.pdf">the slides</a>.</p>
    ${CARD}<p>Or watch this: ${CARD}</p>
    <ul><li class="task">☑ Rotate every key that was ever pasted into a ticket or a chat</li><li class="task">☐ Close the bucket</li><li>Plain</li></ul>
    <h2 id="日程">日程</h2>${FILLER.repeat(4)}
    <ol class="footnotes"><li id="note-1"><p>Mostly through build logs. <a href="#note-ref-1" aria-label="Back to the text">↩︎</a></p></li></ol>`;
  let core: MinimalCore;
  let site: Stack;

  test.beforeAll(async () => {
    core = await startMinimalCore();
    site = await startStack({ mode: 'web', env: { CORE_API_URL: core.url } });
    const pages = {
      news: core.addArticle({ slug: 'all', content: TEXT }),
      events: core.addEvent({ description: TEXT }),
    };
    for (const [kind, data] of Object.entries(pages)) {
      core.fault(`/api/preview/${kind}`, { body: { status: true, kind, expires_at: '2031-03-10T02:00:00Z', data } });
    }
  });
  test.afterAll(async () => {
    await site.stop();
    await core.stop();
  });

  for (const token of ['news', 'events', 'expired']) {
    test(`${token}: the preview is usable, and reports no token`, async ({ page }) => {
      const beacon = page.waitForRequest('**/api/beacon');
      await page.route('**/api/beacon', (route) => route.continue());
      await page.goto(`${site.url}/preview/${token}`);
      expect((await beacon).postDataJSON()).toMatchObject({ url: '/preview/:token' });
      await expect(page.getByRole('contentinfo')).toBeVisible();
      await expectUsable(page);
    });
  }

  test('keeps a small picture in its line, and numbers the notes', async ({ page }) => {
    await page.goto(`${site.url}/news/all`);
    expect((await box(page.locator('p', { has: page.getByAltText('record') }))).height).toBeLessThan(40);
    await expect(page.locator('#note-1')).toHaveCSS('list-style-type', 'decimal');
  });

  test('scrolls to a heading in any script, clear of the header, and to a note', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 600 });
    await page.goto(`${site.url}/news/all#${encodeURIComponent('日程')}`);
    await ready(page);
    const header = await box(page.getByRole('banner'));
    const gap = async () => (await box(page.getByRole('heading', { name: '日程' }))).y - header.height;
    await expect.poll(async () => Math.abs((await gap()) - 20)).toBeLessThan(20);

    await page.goto(`${site.url}/news/all`);
    await ready(page);
    await page.locator('#note-ref-1').click();
    await expect(page.locator('#note-1')).toBeFocused();
    await expect(page.locator('#note-1')).toBeInViewport();
  });
});
