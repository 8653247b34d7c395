import { setTimeout } from 'node:timers/promises';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { articleListAnswer, contentIndexAnswer } from '#shared/contracts/answers.ts';
import { uploadImageAnswer } from '#shared/contracts/operator-content.ts';
import { MODES, startStack, type Stack } from '#tests/harness/stack.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { articleText, dayIn, eventText, folderWith, operator, publish, slugsOf } from './staff.ts';

async function listed(stack: Stack, slug: string) {
  return (await operator(stack, 'GET', '/events')).body.data.find((event) => event.slug === slug);
}

const MAX_CONTENT_AGE = 5000;

const draft = (slug: string, fields = {}) => ({
  slug,
  title: slug,
  content: '<p>Text</p>',
  category: 'Later',
  publish_date: '2019-01-01T00:00:00Z',
  ...fields,
});

const blank = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, channels: 3, background } });

async function download(url: string) {
  const response = await fetch(url);
  return { response, bytes: Buffer.from(await response.arrayBuffer()) };
}

/** Once the worker has made the size, and no stand-in is sent for it. */
function downloadSized(url: string) {
  return waitUntil('the size to be made', async () => {
    const picture = await download(url);
    return picture.response.headers.get('cache-control')?.includes('immutable') ? picture : undefined;
  });
}

describe.each(MODES)('publishing (%s)', (mode) => {
  let stack: Stack;
  beforeAll(async () => {
    stack = await startStack({ mode, env: { SAMPLE_CONTENT: 'on' }, ...(mode === 'real' && { webs: 2, cores: 2 }) });
  });
  afterAll(() => stack?.stop());

  // The samples come first, and end by leaving an empty site to the rest.
  describe('samples', () => {
    test('show every state of an event, dated from today, with covers', async () => {
      const events = JSON.parse((await stack.cli(['events', 'list', '--json'])).stdout);
      expect(Object.fromEntries(events.map((event) => [event.slug, [event.state, event.free]]))).toEqual({
        'cloud-security-day': ['open', 120],
        'kubernetes-hardening-workshop': ['open', 3],
        'ciso-roundtable': ['full', 0],
        'cloud-security-meetup': ['open', null],
        'attack-path-webinar': ['open', 500],
        'threat-hunting-lab': ['open', 24],
        'data-protection-forum': ['open', 200],
        'banking-roundtable-k7q2m9xw4t': ['open', 10],
        'cloud-security-office-hours': ['open', null],
        'cloud-posture-briefing': ['past', null],
        'incident-response-drill': ['closed', expect.any(Number)],
      });
      const articles = (await stack.coreApi('/api/blog?limit=50')).body.data;
      expect(articles.length).toBeGreaterThanOrEqual(14);
      expect(articles.filter((article) => !article.image)).toEqual([]);
      expect((await stack.coreApi('/api/blog_category')).body.data).toHaveLength(4);
    });

    test('give up their placeholder seats to a real event that takes the slug', async () => {
      await publish(stack, 'events', { 'ciso-roundtable.md': eventText({ max_participants: 5 }) });
      expect((await stack.coreApi('/api/events/ciso-roundtable')).body.data.available_slots).toBe(5);
    });

    test('are removed for good, without real content or a real registration', async () => {
      const { id } = (await stack.coreApi('/api/events/cloud-security-day')).body.data;
      expect((await stack.register(id)).status).toBe(200);

      const { stdout } = await stack.cli(['samples', 'remove']);
      expect(stdout).toContain('Removed 9 sample events');
      expect(stdout).toContain('cloud-security-day is unpublished rather than deleted');
      await stack.core.restart();

      expect(slugsOf(await stack.coreApi('/api/events/active'))).toEqual(['ciso-roundtable']);
      expect((await operator(stack, 'GET', '/news')).body.data).toEqual([]);
      expect((await operator(stack, 'GET', '/events')).body.data).toContainEqual(
        expect.objectContaining({ slug: 'cloud-security-day', state: 'unpublished', pending: 1 }),
      );
    });
  });

  describe('events', () => {
    test('a starter file can be published as it is, and is never overwritten', async () => {
      const cwd = await folderWith(stack, {});
      await stack.cli(['events', 'new', 'Zero Trust: Day #1'], { cwd });
      const again = await stack.cli(['events', 'new', 'zero-trust-day-1.md'], { cwd });
      expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining('exists already') });

      const { stdout } = await stack.cli(['events', 'publish', 'zero-trust-day-1.md'], { cwd });
      expect(stdout).toBe(`Published zero-trust-day-1: ${stack.env.PUBLIC_URL}/events/zero-trust-day-1\n`);
      expect((await stack.coreApi('/api/events/zero-trust-day-1')).body.data.title).toBe('Zero Trust: Day #1');
    });

    test("a time without a zone is in core's zone, not the command's", async () => {
      const folder = await folderWith(stack, { 'zoned.md': eventText() });
      await stack.cli(['events', 'publish', folder], { env: { TZ: 'America/New_York', SITE_TIME_ZONE: 'UTC' } });
      expect((await listed(stack, 'zoned')).event_date).toBe(`${dayIn(30)}T02:00:00.000Z`);
    });

    test('one bad file stops the whole folder, with every problem and no stack trace', async () => {
      const bad = eventText({ event_date: '03/04/2099 09:00', image: 'gone.jpg' });
      const { code, stdout, stderr } = await publish(stack, 'events', { 'a-good.md': eventText(), 'bad one.md': bad });
      expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
      expect(stderr.trim().split('\n')).toEqual([
        expect.stringMatching(/bad one\.md:4: event_date: .*ambiguous/),
        expect.stringMatching(/bad one\.md:7: image: .*no such image/),
        'Nothing was published: 2 problems to mend.',
      ]);
      expect(await listed(stack, 'a-good')).toBeUndefined();
    });

    test('the API refuses a batch with one bad event, and names the field', async () => {
      const good = {
        slug: 'by-api',
        title: 'By API',
        description: '',
        event_type: 'offline',
        event_location: 'Jakarta',
        event_date: '2099-01-02T00:00:00Z',
        registration_deadline: '2099-01-01T00:00:00Z',
      };
      const faults = [
        [{ slug: 'active' }, 'events.1.slug'],
        [{ event_type: 'online' }, 'events.1.join_url'],
        [{ registration_deadline: '2099-02-01T00:00:00Z' }, 'events.1.registration_deadline'],
        [{ image_id: 'f'.repeat(32) }, 'image_id'],
      ] as const;
      for (const [fault, field] of faults) {
        const { status, body } = await operator(stack, 'POST', '/events', {
          events: [good, { ...good, slug: 'other', ...fault }],
        });
        expect([status, Object.keys(body.fields)[0]]).toEqual([400, field]);
      }
      expect(await listed(stack, 'by-api')).toBeUndefined();
    });

    test('republishing, unpublishing and cancelling say who is mailed, and a dry run changes nothing', async () => {
      const fields = { title: 'Busy Day', max_participants: 1, waitlist: true };
      await publish(stack, 'events', { 'busy.md': eventText(fields) });
      const { id } = (await stack.coreApi('/api/events/busy')).body.data;
      const attendee = await stack.register(id);
      const link = (await stack.mailbox.waitFor(attendee.email)).link('/events/confirm/');
      await stack.coreApi(`/api${new URL(link).pathname}`);
      const waiter = 'waiter@example.com';
      await stack.coreApi(`/api/events/${id}/waitlist`, {
        body: { fullname: 'Sari', business_email: waiter, company_organization: 'Contoh', job_title: 'CISO' },
      });
      expect((await stack.cli(['events', 'list'])).stdout).toMatch(
        /CONFIRMED +PENDING +WAITING +FREE +TRANSLATION\n[^]*^busy .* full +1 +0 +1 +0$/m,
      );

      const corrected = await publish(stack, 'events', { 'busy.md': eventText(fields, 'Corrected.') });
      expect(corrected.stdout).toContain('the text is changed\n  Nobody will be mailed.');

      const moved = { 'busy.md': eventText({ ...fields, event_location: 'Bandung', max_participants: 2 }) };
      const before = await listed(stack, 'busy');
      const planned = (await publish(stack, 'events', moved, '--dry-run')).stdout;
      expect(planned).toContain('event_location: "Jakarta" -> "Bandung"');
      expect(planned).toContain(`1 person would be mailed an updated invite:\n    ${attendee.email}`);
      expect(planned).toContain(`1 person would be mailed the offer of a seat:\n    ${waiter}`);
      expect((await stack.cli(['events', 'cancel', 'busy', '--dry-run'])).stdout).toContain('2 people would be mailed');
      expect(await listed(stack, 'busy')).toEqual(before);

      expect((await publish(stack, 'events', moved)).stdout).toContain('1 person will be mailed an updated invite.');
      const invites = async () =>
        (await stack.mailbox.to(attendee.email)).filter((mail) => mail.text.includes('Bandung'));
      await expect.poll(invites).not.toEqual([]);

      expect((await stack.cli(['events', 'unpublish', 'busy'])).stdout).toContain('2 registrations kept');
      expect((await stack.coreApi('/api/events/busy')).status).toBe(404);
      expect(slugsOf(await stack.coreApi('/api/events/active'))).not.toContain('busy');
      const byName = await stack.cli(['events', 'publish', 'busy.md'], { cwd: await folderWith(stack, moved) });
      expect(byName.stdout).toContain('it is back on the site');
      expect(await listed(stack, 'busy')).toMatchObject({ state: 'full', confirmed: 1, pending: 1, waiting: 0 });

      expect((await stack.cli(['events', 'cancel', 'busy'])).stdout).toContain(
        '2 people will be mailed the cancellation.',
      );
      await stack.mailbox.waitFor(waiter, { subject: /cancel/i });
      expect((await stack.coreApi('/api/events/busy')).body.data.cancelled).toBe(true);
      expect((await operator(stack, 'POST', '/events/busy/cancel')).body).toMatchObject({
        already_cancelled: true,
        mailed: [],
      });
    });

    test('an unknown slug is an error that says where to look', async () => {
      const { code, stderr } = await stack.cli(['events', 'cancel', 'nothing']);
      expect([code, stderr]).toEqual([1, expect.stringMatching(/There is no event "nothing".*events list.*\n$/)]);
    });
  });

  describe('news', () => {
    test('are paged newest first, by category, and with suggestions that leave out the one being read', async () => {
      const files = [1, 2, 3, 4, 5, 6, 7, 8].map((day) => [
        `n${day}.md`,
        articleText({ publish_date: `${day} Mei 2020`, category: day % 2 ? 'Data & Identity' : 'Posture' }),
      ]);
      expect((await publish(stack, 'news', Object.fromEntries(files))).stdout).toContain(
        `${stack.env.PUBLIC_URL}/news/n8`,
      );

      const first = await stack.coreApi('/api/blog?page=1&limit=6');
      expect(articleListAnswer.parse(first.body).pagination).toEqual({ totalPages: 2 });
      expect(slugsOf(first)).toEqual(['n8', 'n7', 'n6', 'n5', 'n4', 'n3']);
      const slugsAt = async (route: string) => slugsOf(await stack.coreApi(route));
      expect(await slugsAt('/api/blog?page=2&limit=6')).toEqual(['n2', 'n1']);
      expect(await slugsAt('/api/blog?category_slug=posture')).toEqual(['n8', 'n6', 'n4', 'n2']);

      const { id } = (await stack.coreApi('/api/blog/n7')).body.data;
      expect(await slugsAt(`/api/blog/latest?id=${id}&page=1&limit=4`)).toEqual(['n8', 'n6', 'n5', 'n4']);
      expect(await slugsAt(`/api/blog/related?id=${id}&category_slug=data-identity&limit=3`)).toEqual([
        'n5',
        'n3',
        'n1',
      ]);
    });

    test('join a category that is typed in another letter case', async () => {
      await operator(stack, 'POST', '/news', { articles: [draft('shouted', { category: 'POSTURE' })] });
      expect((await stack.coreApi('/api/blog_category')).body.data).toEqual([
        { title: 'Data & Identity', slug: 'data-identity' },
        { title: 'Posture', slug: 'posture' },
      ]);
    });

    test('answer nonsense with a page or a 404', async () => {
      for (const value of [
        '0',
        '-1',
        '1.5',
        'abc',
        '%00',
        '%E0%A4',
        '9'.repeat(15),
        '9'.repeat(400),
        '1&page=2&id=3',
        '',
      ]) {
        for (const route of ['/api/blog', '/api/blog/latest', '/api/blog/related']) {
          const { status, body } = await stack.coreApi(
            `${route}?page=${value}&limit=${value}&id=${value}&category_slug=${value}`,
          );
          expect([route, value, status, Array.isArray(body.data)]).toEqual([route, value, 200, true]);
        }
        expect((await stack.coreApi(`/api/blog/x${value}`)).status).toBe(404);
      }
      expect(slugsOf(await stack.coreApi('/api/blog?page=abc'))).toHaveLength(6);
      expect(slugsOf(await stack.coreApi('/api/blog?category_slug=unknown'))).toEqual([]);
    });

    test('dated in the future stay out of every answer until their time comes', async () => {
      const articles = [
        draft('far', { publish_date: '2099-01-01T00:00:00Z', category: 'Far' }),
        draft('soon', { publish_date: new Date(Date.now() + 1500).toISOString() }),
      ];
      await operator(stack, 'POST', '/news', { articles });
      await expect.poll(async () => slugsOf(await stack.coreApi('/api/blog'))[0]).toBe('soon');
      expect((await stack.coreApi('/api/blog/far')).status).toBe(404);
      expect(slugsOf(await stack.coreApi('/api/blog_category'))).toEqual(['data-identity', 'later', 'posture']);
      const index = contentIndexAnswer.parse((await stack.coreApi('/api/content-index')).body);
      expect(index.articles.map((article) => article.slug).filter((slug) => ['far', 'soon'].includes(slug))).toEqual([
        'soon',
      ]);
      expect((await stack.cli(['news', 'list'])).stdout).toMatch(/^far .* scheduled +Far$/m);
    });

    test('start from a starter file, and are left alone by a dry run', async () => {
      const cwd = await folderWith(stack, {});
      await stack.cli(['news', 'new', 'drafts/first post.html'], { cwd });
      expect((await stack.cli(['news', 'publish', 'drafts', '--dry-run'], { cwd })).stdout).toContain(
        'Would publish first-post',
      );
      expect(slugsOf(await operator(stack, 'GET', '/news'))).not.toContain('first-post');
    });

    test('and events, once changed, are on every web process when the cached copy is five seconds old', async () => {
      const event = await stack.publishEvent({ title: 'Earlier wording' });
      await operator(stack, 'POST', '/news', {
        articles: [draft('edited', { title: 'Earlier wording' }), draft('withdrawn')],
      });
      const routes = [`/events/${event.slug}`, `/api/events/${event.slug}`, '/news/edited', '/api/blog/edited'];
      const onEveryWeb = (route: string) => Promise.all(stack.webs.map((web) => fetch(web.url + route)));
      async function expectEverywhere(title: string, withdrawnStatus: number): Promise<void> {
        for (const route of routes)
          for (const page of await onEveryWeb(route)) expect(await page.text()).toContain(title);
        for (const page of await onEveryWeb('/news/withdrawn')) expect(page.status).toBe(withdrawnStatus);
      }
      await expectEverywhere('Earlier wording', 200);

      await stack.publishEvent({ slug: event.slug, title: 'Later wording' });
      await operator(stack, 'POST', '/news', { articles: [draft('edited', { title: 'Later wording' })] });
      await stack.cli(['news', 'unpublish', 'withdrawn']);
      // The promise is about age, so the very first request after this must be right. A slow machine only waits longer.
      await setTimeout(MAX_CONTENT_AGE);
      await expectEverywhere('Later wording', 404);
    });
  });

  describe('images', () => {
    test('a phone photo is served upright and without its location', async () => {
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
      const { bytes } = await downloadSized(stack.url + image);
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
      const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><circle r="9"/></svg>';
      await publish(stack, 'news', { 'drawn.md': articleText({}, '![A circle](circle.svg)'), 'circle.svg': svg });
      const { content } = (await stack.api('/api/blog/drawn')).body.data;
      const { bytes } = await downloadSized(stack.url + /<img[^>]* src="([^"]+)"/.exec(content)?.[1]);
      expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width: 960, height: 480 });
    });

    test('other sizes of an image cannot be ordered', async () => {
      const { id } = uploadImageAnswer.parse(
        (await operator(stack, 'POST', '/media', await blank(1600, 900, 'teal').png().toBuffer())).body,
      );
      expect((await stack.coreApi(`/media/${id}/720.webp`)).status).toBe(200);
      for (const route of [`${id}/721.webp`, `${id}/720.png`, `${'0'.repeat(32)}/720.webp`, '%00/720.webp']) {
        expect((await stack.coreApi(`/media/${route}`)).status).toBe(404);
      }
    });

    test('the API refuses what is not an image, or is too large', async () => {
      expect(await operator(stack, 'POST', '/media', Buffer.from('text'))).toMatchObject({
        status: 400,
        body: { error: expect.stringContaining('JPEG, PNG, WebP or SVG') },
      });
      expect((await operator(stack, 'POST', '/media', Buffer.alloc(15 * 1024 * 1024 + 1))).status).toBe(413);
    });
  });
});
