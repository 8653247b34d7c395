import { readdirSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import type { APIRequestContext, Page } from '@playwright/test';
import sharp from 'sharp';
import { LANGUAGES, pathIn } from '#shared/language.ts';
import { findPageRoute, PAGE_ROUTES } from '#shared/routes.ts';
import { SOLUTION_SLUGS } from '#shared/solution-slugs.ts';
import { expect, test } from '#tests/harness/browser.ts';
import { ready } from '#tests/harness/event-pages.ts';

const WIDTHS = [360, 1440];
const STUCK_AFTER_MS = 120_000;
const AXE_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

const samples = (kind: string) =>
  readdirSync(`server/core/samples/files/${kind}`)
    .filter((file) => /^[^.]+\.(md|html)$/.test(file))
    .map((file) => `/${kind}/${file.replace(/\.\w+$/, '')}`);

const FIXED = PAGE_ROUTES.map(({ template }) => template).filter((template) => !template.includes(':'));
const KINDS = {
  'every fixed page': [...FIXED, '/news?page=2'],
  'every solution': SOLUTION_SLUGS.map((slug) => `/solutions/${slug}`),
  'every sample event': samples('events'),
  'every sample article': samples('news'),
};
const UNLISTED = '/events/banking-roundtable-k7q2m9xw4t';
const INDEXED = Object.values(KINDS)
  .flat()
  .filter((path) => path !== UNLISTED);
const MISSING = ['/nothing-here', '/events/nothing-here', '/news/nothing-here', '/news?category=nothing-here'];
const TOKEN_PAGES = ['/events/confirm/', '/events/cancel/'];

const fetched = new Map<string, Promise<{ status: number; body: Buffer }>>();

/** Every page shares the header's links and most share pictures, so each address is asked for once. */
function fetchOnce(request: APIRequestContext, url: string) {
  const answer =
    fetched.get(url) ??
    request.get(url).then(async (response) => ({ status: response.status(), body: await response.body() }));
  fetched.set(url, answer);
  return answer;
}

/** Nothing may scroll sideways at either width. axe, which is slow, runs at those given. */
async function usabilityFaults(page: Page, audited = WIDTHS) {
  const faults: string[] = [];
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 900 });
    const axe = new AxeBuilder({ page }).options({ runOnly: AXE_TAGS, resultTypes: ['violations'] }).setLegacyMode();
    const violations = audited.includes(width) ? (await axe.analyze()).violations : [];
    faults.push(...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${width} px: ${node.html}`)));
    if (await page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth)) {
      faults.push(`sideways scroll at ${width} px`);
    }
  }
  return faults;
}

async function expectNothingBroken(page: Page, request: APIRequestContext) {
  const { addresses, brokenImages } = await page.evaluate(async () => {
    const decoded = [...document.images].map((image) => {
      image.loading = 'eager';
      return image.decode().then(
        () => [],
        () => [image.src],
      );
    });
    const links = [...document.querySelectorAll('a[href], use[href], link[href]')];
    return {
      brokenImages: (await Promise.all(decoded)).flat(),
      addresses: [...new Set(links.map((link) => new URL(link.getAttribute('href'), location.href).href))],
    };
  });
  expect.soft(brokenImages, 'images that do not load').toEqual([]);

  const here = new URL(page.url());
  for (const url of addresses.map((address) => new URL(address)).filter(({ origin }) => origin === here.origin)) {
    const target = url.hash && `id="${url.hash.slice(1)}"`;
    if (url.pathname + url.search === here.pathname + here.search) {
      expect.soft(await page.content(), `the target of ${url.href}`).toContain(target);
      continue;
    }
    const { status, body } = await fetchOnce(request, url.origin + url.pathname + url.search);
    expect.soft([status, body.includes(target)], `the link to ${url.href}`).toEqual([200, true]);
  }
}

async function audit(page: Page, request: APIRequestContext, widths?: number[]) {
  await ready(page);
  await expect(page.locator('[data-awaiting-block]')).toHaveCount(0);
  expect.soft(await usabilityFaults(page, widths), page.url()).toEqual([]);
  await expectNothingBroken(page, request);
}

test.use({ reducedMotion: 'reduce' });

test('the audit visits every kind of page that the site has', () => {
  // These are audited in the specs that follow their links.
  const elsewhere = ['/preview/', '/guest/', '/invitation/', '/join/', '/certificate/', '/opt-out/'];
  const paths = [...INDEXED, ...[...TOKEN_PAGES, ...elsewhere].map((prefix) => `${prefix}token`)];
  expect(new Set(paths.map((path) => findPageRoute(path.split('?')[0])))).toEqual(new Set(PAGE_ROUTES));
});

test('the audit notices faint text, a cramped button and a page that is too wide', async ({ page }) => {
  const button = '<button style="width:10px;height:10px;padding:0" aria-label="Go"></button>';
  await page.setContent(`<p style="color:#ccc;width:500px">Faint</p>${button}${button}`);
  const faults = (await usabilityFaults(page)).map((fault) => fault.split(':')[0]);
  expect(faults).toEqual(
    expect.arrayContaining(['color-contrast at 1440 px', 'target-size at 360 px', 'sideways scroll at 360 px']),
  );
});

// One tab for many pages: opening a tab costs more than auditing a page.
for (const [kind, paths] of Object.entries({ ...KINDS, 'every not-found page': MISSING })) {
  for (const language of LANGUAGES) {
    test(`${kind} is accessible, fits the screen and has no broken link or image (${language})`, async ({
      page,
      request,
    }) => {
      test.setTimeout(paths.length * STUCK_AFTER_MS);
      for (const [index, plain] of paths.entries()) {
        const path = pathIn(language, plain);
        await test.step(path, async () => {
          const response = await page.goto(path);
          expect.soft(response.status(), path).toBe(MISSING.includes(plain) ? 404 : 200);
          await expect(page.locator('html')).toHaveAttribute('lang', language);
          // Each page is audited at both widths, one in either language.
          await audit(page, request, [WIDTHS[(index + LANGUAGES.indexOf(language)) % 2]]);
        });
      }
    });
  }
}

test('the pages behind emailed links are accessible, fit the screen and are not indexed', async ({
  page,
  request,
  stack,
}) => {
  const { email } = await stack.register((await stack.publishEvent()).id);
  for (const prefix of TOKEN_PAGES) {
    const links = async () =>
      (await stack.mailbox.to(email)).flatMap((mail) => mail.links).filter((link) => link.includes(prefix));
    await expect.poll(links).not.toEqual([]);
    await page.goto((await links())[0]);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(
      /Registration Confirmed!|Cancel your registration\?/,
    );
    await expect(page.locator('head meta[name=robots]')).toHaveAttribute('content', /noindex/);
    await audit(page, request);
  }
});

test('each page is served with its own title, description and canonical link, and a 1200x630 share image', async ({
  page,
  request,
  stack,
}) => {
  const heads = [];
  for (const path of INDEXED) {
    const html = (await fetchOnce(request, stack.url + path)).body.toString();
    const head = await page.evaluate((source) => {
      const parsed = new DOMParser().parseFromString(source, 'text/html').head;
      const values = (selector: string, attribute = 'content') =>
        [...parsed.querySelectorAll(selector)].map((tag) => tag.getAttribute(attribute) ?? tag.textContent);
      return {
        title: values('title'),
        description: values('meta[name=description]'),
        canonical: values('link[rel=canonical]', 'href'),
        shareTitle: values('meta[property="og:title"]'),
        shareImage: values('meta[property="og:image"]'),
      };
    }, html);
    const one = (pattern: RegExp) => [expect.stringMatching(pattern)];
    expect(head, path).toEqual({
      title: one(/\S/),
      description: one(/^.{50,160}$/u),
      canonical: [stack.url + path],
      shareTitle: one(/\S/),
      shareImage: one(new RegExp(`^${stack.url}/`)),
    });
    const image = await sharp((await fetchOnce(request, head.shareImage[0])).body).metadata();
    expect(image, path).toMatchObject({ width: 1200, height: 630, format: expect.stringMatching(/^(png|jpeg)$/) });
    heads.push(head);
  }
  for (const tag of ['title', 'description']) {
    const texts = heads.map((head) => head[tag][0]);
    expect(
      texts.filter((text, index) => texts.indexOf(text) !== index),
      `a repeated ${tag}`,
    ).toEqual([]);
  }
});
