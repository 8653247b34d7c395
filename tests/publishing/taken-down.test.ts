import { randomInt, randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { uploadAttachmentAnswer } from '#shared/contracts/attachments.ts';
import { uploadImageAnswer } from '#shared/contracts/operator-content.ts';
import { TAKEN_DOWN_PATH, takenDownAnswer } from '#shared/contracts/taken-down.ts';
import { attachmentPath, mediaPath } from '#shared/rules/media.ts';
import { metricsText } from '#tests/harness/metrics.ts';
import { startMinimalCore } from '#tests/harness/minimal-core.ts';
import { newPdf } from '#tests/harness/pdf.ts';
import type { ProductProcess } from '#tests/harness/product-process.ts';
import { startRedis } from '#tests/harness/redis.ts';
import { MODES, startStack, type Stack } from '#tests/harness/stack.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { letPass, startWeb } from '#tests/web/web-under-test.ts';
import { dayIn, operator } from './staff.ts';

const PAST_EVERY_COPY = 5000;
const ARTICLE_LISTS = ['/news', '/api/blog', '/api/blog/latest', '/feed.xml', '/sitemap.xml'];
const EVENT_LISTS = ['/events', '/api/events/active', '/sitemap.xml'];

type Kind = 'events' | 'news';
type Site = Pick<ProductProcess, 'url'>;
type Files = { ids: string[]; paths: string[] };
type Page = { kind: Kind; slug: string; files: Files };

async function open({ url }: Site, path: string) {
  const response = await fetch(url + path, { headers: { 'user-agent': 'Googlebot' } });
  return { status: response.status, text: await response.text() };
}

const statusesOf = (web: Site, paths: string[]) =>
  Promise.all(paths.map(async (path) => (await open(web, path)).status));

/** Those of its addresses, and of the lists, that show the page. Anything but a 200 or a 404 fails the test. */
async function placesShowing(web: Site, { kind, slug, files }: Page): Promise<string[]> {
  const own = [`/${kind}/${slug}`, `/api/${kind === 'news' ? 'blog' : kind}/${slug}`, ...files.paths];
  const showing: string[] = [];
  for (const path of [...own, ...(kind === 'news' ? ARTICLE_LISTS : EVENT_LISTS)]) {
    const { status, text } = await open(web, path);
    expect([200, 404], path).toContain(status);
    if (status === 200 && (own.includes(path) || text.includes(slug))) showing.push(path);
  }
  return showing;
}

const isEverywhere = async (web: Site, page: Page) =>
  (await placesShowing(web, page)).length ===
  2 + page.files.paths.length + (page.kind === 'news' ? ARTICLE_LISTS : EVENT_LISTS).length;

async function uploadFiles(stack: Stack): Promise<Files> {
  const background = { r: randomInt(256), g: randomInt(256), b: randomInt(256) };
  const png = await sharp({ create: { width: 40, height: 20, channels: 3, background } })
    .png()
    .toBuffer();
  const picture = uploadImageAnswer.parse((await operator(stack, 'POST', '/media', png)).body).id;
  const pdf = uploadAttachmentAnswer.parse((await operator(stack, 'POST', '/attachments', newPdf())).body).id;
  // This size has no stand-in, so web keeps it for good from the first request.
  return { ids: [picture, pdf], paths: [mediaPath(picture, 'share.jpg'), attachmentPath(pdf, 'slides.pdf')] };
}

async function save(stack: Stack, { kind, slug, files }: Page, publish_date = '2020-01-01T00:00:00Z'): Promise<void> {
  const html = `<p><a href="${files.paths[1]}">Slides</a></p>`;
  const common = { slug, title: 'A page', image_id: files.ids[0] };
  const date = `${dayIn(30)}T09:00:00Z`;
  const event = { event_type: 'offline', event_date: date, registration_deadline: date, event_location: 'Jakarta' };
  const unset = { end_date: null, join_url: null, max_participants: null, waitlist: false };
  const body =
    kind === 'news'
      ? { articles: [{ ...common, content: html, category: 'Notes', publish_date }] }
      : { events: [{ ...common, description: html, ...event, ...unset }] };
  expect((await operator(stack, 'POST', `/${kind}`, body)).body).toMatchObject({ status: true });
}

async function publishPage(stack: Stack, kind: Kind, files?: Files): Promise<Page> {
  const page = { kind, slug: `page-${randomUUID()}`, files: files ?? (await uploadFiles(stack)) };
  await save(stack, page);
  return page;
}

const takeDown = (stack: Stack, { kind, slug }: Page) => operator(stack, 'DELETE', `/${kind}/${slug}`);
const listOf = async (stack: Stack) => takenDownAnswer.parse((await stack.coreApi(TAKEN_DOWN_PATH)).body);

async function untilFilesAre(status: number, web: Site, { paths }: Files): Promise<void> {
  await waitUntil(`the files to be ${status}`, async () => (await statusesOf(web, paths)).every((is) => is === status));
}

describe.each(MODES)('while core is up: %s', (mode) => {
  let stack: Stack;
  beforeAll(async () => void (stack = await startStack({ mode, workers: 0 })));
  afterAll(() => stack?.stop());

  test.each(['news', 'events'] as const)('files leave with the last page in %s, and return with it', async (kind) => {
    const page = await publishPage(stack, kind);
    const other = await publishPage(stack, 'news', page.files);
    await takeDown(stack, other);
    expect(await statusesOf(stack, page.files.paths)).toEqual([200, 200]);

    await takeDown(stack, page);
    for (const path of page.files.paths) expect((await stack.coreApi(path)).status).toBe(404);
    await untilFilesAre(404, stack, page.files);
    const headers = { authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` };
    for (const id of page.files.ids) {
      expect((await fetch(`${stack.coreUrl}/operator/files/${id}`, { method: 'HEAD', headers })).status).toBe(200);
    }

    await save(stack, page);
    expect(await statusesOf(stack, page.files.paths)).toEqual([200, 200]);
    expect(JSON.stringify(await listOf(stack))).not.toContain(page.slug);
  });

  test('a scheduled article and its files are listed until they are due', async () => {
    const page = await publishPage(stack, 'news');
    await save(stack, page, `${dayIn(2)}T00:00:00Z`);
    expect(await listOf(stack)).toMatchObject({
      articles: expect.arrayContaining([page.slug]),
      files: expect.arrayContaining(page.files.ids),
    });
    await save(stack, page, new Date(Date.now() + 2000).toISOString());
    await waitUntil('its time', async () => !(await listOf(stack)).articles.includes(page.slug));
    expect(await statusesOf(stack, page.files.paths)).toEqual([200, 200]);
  });

  if (mode === 'real')
    test('a draft’s files are public only while a preview shows them', async () => {
      const files = await uploadFiles(stack);
      const addDraft = (expiry: Date | null) =>
        stack.query(
          `insert into drafts (kind, slug, fields, source_format, source_text, source_files, file_ids, html, expires_at)
        values ('news', 'draft', '{}', 'html', '', '{}', $1, '', $2)`,
          [files.ids, expiry],
        );
      expect(await statusesOf(stack, files.paths)).toEqual([200, 200]);
      await addDraft(null);
      await untilFilesAre(404, stack, files);
      await addDraft(new Date(`${dayIn(2)}T00:00:00Z`));
      expect(await statusesOf(stack, files.paths)).toEqual([200, 200]);
      await stack.query(`update drafts set expires_at = now() + interval '2 seconds' where expires_at is not null`);
      await untilFilesAre(404, stack, files);
    });

  test('the list is core’s alone, says when it is unchanged, and leaves no trail', async () => {
    expect((await stack.api(TAKEN_DOWN_PATH)).status).toBe(404);
    const headers = { 'if-none-match': String((await stack.coreApi(TAKEN_DOWN_PATH)).headers.get('etag')) };
    expect((await stack.coreApi(TAKEN_DOWN_PATH, { headers })).status).toBe(304);
    expect(stack.output() + (await metricsText(stack.core)) + (await metricsText(stack.web))).not.toMatch(/taken.down/);
  });
});

test('what was taken down stays down without core, on every web process and one that restarts', async () => {
  const stack = await startStack({ mode: 'real', webs: 2, workers: 0 });
  onTestFinished(stack.stop);
  const [article, event, sample, keptArticle, keptEvent] = [
    await publishPage(stack, 'news'),
    await publishPage(stack, 'events'),
    await publishPage(stack, 'news'),
    await publishPage(stack, 'news'),
    await publishPage(stack, 'events'),
  ] as const;
  const gone = [article, event, sample];
  // An attachment needs core, and so does a picture in a process that has never had it.
  const kept = [keptArticle, keptEvent].map(({ kind, slug }) => ({ kind, slug, files: { ids: [], paths: [] } }));
  await stack.query('update articles set sample = true where slug = $1', [sample.slug]);
  await stack.query(`update media set created_at = now() - interval '1 day'`);
  await stack.query(`update attachments set created_at = now() - interval '1 day'`);
  for (const web of stack.webs) {
    for (const page of [...gone, keptArticle, keptEvent]) expect(await isEverywhere(web, page)).toBe(true);
    expect((await open(web, `/news/${keptArticle.slug}`)).text).toContain(article.slug);
  }

  await takeDown(stack, article);
  await takeDown(stack, event);
  await operator(stack, 'DELETE', '/samples');
  // Whether the sweep has come round to it or not.
  await stack.query('delete from attachments where id = $1', [sample.files.ids[1]]);
  // No visitor asks for any of the pages: this file is the last to go, and tells that web has heard.
  const last = await publishPage(stack, 'events');
  await untilFilesAre(200, stack.web, last.files);
  await takeDown(stack, last);
  await untilFilesAre(404, stack.web, last.files);
  await stack.core.kill();
  await letPass(PAST_EVERY_COPY);

  async function expectOnlyKept(web: Site): Promise<void> {
    for (const page of gone) expect(await placesShowing(web, page)).toEqual([]);
    for (const page of kept) expect(await isEverywhere(web, page)).toBe(true);
    expect((await open(web, `/news/${keptArticle.slug}`)).text).not.toContain(article.slug);
  }
  for (const web of stack.webs) {
    await expectOnlyKept(web);
    expect((await open(web, String(keptArticle.files.paths[0]))).status).toBe(200);
  }

  await stack.web.restart();
  await waitUntil('Redis', async () => (await open(stack.web, `/api/blog/${keptArticle.slug}`)).status === 200);
  for (const path of ['/news', '/events', '/sitemap.xml', `/news/${keptArticle.slug}`]) {
    const { status, text } = await open(stack.web, path);
    expect([status, gone.filter(({ slug }) => text.includes(slug))], path).toEqual([200, []]);
  }
  // Redis keeps the feed's list only briefly, so by now this may be a 503.
  expect((await open(stack.web, '/feed.xml')).text).not.toContain(article.slug);
  for (const { kind, slug, files } of gone) {
    expect(await statusesOf(stack.web, [`/${kind}/${slug}`, ...files.paths])).toEqual([404, 404, 404]);
  }

  await stack.core.start();
  await save(stack, article);
  for (const web of stack.webs) await waitUntil('the article to be back', () => isEverywhere(web, article));
}, 180_000);

test('over a core without the list, a 404 that one web process sees is heeded by all', async () => {
  const [core, redis] = await Promise.all([startMinimalCore(), startRedis()]);
  const env = { REDIS_URL: redis.url, CORE_API_TOKEN: 'a-token-that-this-core-does-not-check' };
  const [first, second] = await Promise.all([startWeb(core, env), startWeb(core, env)]);
  for (const part of [core, redis, first, second]) onTestFinished(() => part.stop());
  const [gone, kept] = [core.addArticle({ slug: 'withdrawn-notice' }), core.addArticle({ slug: 'standing-notice' })];
  const pageOf = ({ slug }: { slug: string }): Page => ({ kind: 'news', slug, files: { ids: [], paths: [] } });
  for (const web of [first, second]) {
    for (const article of [gone, kept]) expect(await isEverywhere(web, pageOf(article))).toBe(true);
  }

  core.articles.splice(core.articles.indexOf(gone), 1);
  await waitUntil('the 404', async () => (await open(first, `/api/blog/${gone.slug}`)).status === 404);
  const endOutage = core.fault(/^(?!.*taken-down)/, { status: 503 });
  await letPass(PAST_EVERY_COPY);
  for (const web of [first, second]) {
    expect(await placesShowing(web, pageOf(gone))).toEqual([]);
    expect(await isEverywhere(web, pageOf(kept))).toBe(true);
  }
  expect(core.calls(TAKEN_DOWN_PATH).length).toBeLessThan(10);

  endOutage();
  core.articles.push(gone);
  for (const web of [first, second]) await waitUntil('the article to be back', () => isEverywhere(web, pageOf(gone)));
});
