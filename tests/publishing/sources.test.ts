import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { paragraph, picture, run, wordDocument } from '#tests/harness/word-document.ts';
import { articleText, dayIn, eventText, folderWith, operator, publish, slugsOf } from './staff.ts';

const PDF = Buffer.from('%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\n%%EOF\n');
const photo = (background: string) =>
  sharp({ create: { width: 60, height: 40, channels: 3, background } })
    .jpeg()
    .toBuffer();

describe('sources', () => {
  let stack: Stack;
  beforeAll(async () => {
    stack = await startStack({ mode: 'embedded' });
  });
  afterAll(() => stack?.stop());

  const versionsOf = async (kind: string, slug: string) =>
    (await operator(stack, 'GET', `/${kind}/${slug}/revisions`)).body.data.map(({ version }) => version);
  const article = async (slug: string) => (await stack.coreApi(`/api/blog/${slug}`)).body.data;
  const post = (...articles: object[]) =>
    operator(stack, 'POST', '/news', {
      articles: articles.map((given) => ({
        title: 'T',
        category: 'Notes',
        publish_date: '2020-01-01T00:00:00Z',
        ...given,
      })),
    });

  async function pulled(kind: string, slug: string, ...flags: string[]) {
    const cwd = await folderWith(stack, {});
    const { stdout, stderr } = await stack.cli([kind, 'pull', slug, ...flags], { cwd });
    expect(stderr).toBe('');
    const file = path.join(cwd, /Wrote (\S+):/.exec(stdout)![1]);
    const text = () => readFile(file, 'utf8');
    return {
      cwd,
      text,
      edit: async (from: string, to: string) => writeFile(file, (await text()).replace(from, to)),
      publish: (...more: string[]) => stack.cli([kind, 'publish', file, ...more]),
    };
  }

  test('a dry run prints each note with the line of the file, and publishes nothing', async () => {
    const body =
      '\nSee [a](#gone) and [b](/news/sibling).\n\n<iframe src="https://www.youtube.com/embed/a"></iframe>\n\n[c](/news/never) [d](/events)';
    const { stdout } = await publish(
      stack,
      'news',
      { 'noted.md': articleText({}, body), 'sibling.md': articleText() },
      '--dry-run',
    );
    expect(stdout.split('\n').filter((line) => line.startsWith('Note:'))).toEqual([
      expect.stringMatching(/noted\.md:7: body: The link to "#gone" leads nowhere/),
      expect.stringMatching(/noted\.md:9: body: The <iframe> is shown as a link to youtube\.com/),
      expect.stringMatching(/noted\.md:11: body: The link to "\/news\/never" leads to no page/),
    ]);
    expect(await article('noted')).toBeUndefined();
  });

  test('a text past a limit stops the whole run, from a file or through the API', async () => {
    const table = `${'|a'.repeat(300)}|\n${'|-'.repeat(300)}|\n${'|x\n'.repeat(3000)}`;
    const { stderr } = await publish(stack, 'news', { 'fine.md': articleText(), 'wide.md': articleText({}, table) });
    expect(stderr).toMatch(/wide\.md:6: body: .*200,000 parts.*\nNothing was published/);
    const { status, body } = await post(
      { slug: 'fine', content: 'x' },
      { slug: 'deep', content: '<div>'.repeat(100_000) },
    );
    expect([status, body.fields]).toEqual([400, { 'articles.1.content': expect.stringContaining('100 deep') }]);
    expect(await article('fine')).toBeUndefined();
  });

  test('a Word document is published with its fields, emphasis and picture', async () => {
    const fields = ['title: From Word', 'category: Notes', 'publish date: 1 Mei 2020'].map((line) =>
      paragraph(run(line)),
    );
    const text = paragraph(run('Room 3', '<w:strike/>') + run(' Room 5')) + paragraph(picture('a.jpeg'));
    const docx = await wordDocument(fields.join('') + text, { pictures: { 'a.jpeg': await photo('navy') } });
    expect((await publish(stack, 'news', { 'From Word.docx': docx })).stdout).toContain('Published from-word');
    const { title, content } = await article('from-word');
    expect([title, content]).toEqual(['From Word', expect.stringMatching(/^<p><s>Room 3<\/s> Room 5<\/p>/)]);
    expect((await stack.coreApi(/src="(.*?)"/.exec(content)![1])).status).toBe(200);
    expect((await (await pulled('news', 'from-word')).publish()).stdout).toContain('Unchanged from-word');
  });

  test('pull gives back the text as it was written, with its files, and publishing that changes nothing', async () => {
    const body = 'A *day*  with <role-name>.\n\n![Hall](hall%20a.jpg) ![Logo](../x/../logo.svg) [Slides](slides.pdf)';
    const folder = await folderWith(stack, {
      'hall a.jpg': await photo('red'),
      'cover.jpg': await photo('blue'),
      'slides.pdf': PDF,
    });
    await writeFile(
      path.join(folder, '../logo.svg'),
      '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle r="9"/></svg>',
    );
    await writeFile(
      path.join(folder, 'round.md'),
      eventText(
        { title: '"“Round #1: trip”"', image: 'cover.jpg', max_participants: 5, registration_deadline: dayIn(28) },
        body,
      ),
    );
    await stack.cli(['events', 'publish', folder]);

    const copy = await pulled('events', 'round');
    expect(await copy.text()).toContain(`---\n\n${body}\n`);
    expect(await readdir(copy.cwd)).toEqual(['hall a.jpg', 'round-files', 'round.md', 'slides.pdf']);
    expect(await readFile(path.join(copy.cwd, 'slides.pdf'))).toEqual(PDF);
    expect((await copy.publish()).stdout).toMatch(/^Unchanged round: \S+\n$/);
    expect((await stack.cli(['events', 'publish', folder])).stdout).toContain('Unchanged round');
    expect(await versionsOf('events', 'round')).toEqual([1]);

    const before = (await stack.coreApi('/api/events/round')).body.data;
    await copy.edit('A *day*', 'One *day*');
    expect((await stack.cli(['events', 'pull', 'round'], { cwd: copy.cwd })).stderr).toContain('exists and differs');
    await copy.publish();
    const after = (await stack.coreApi('/api/events/round')).body.data;
    expect(after).toEqual({ ...before, description: before.description.replace('A <em>', 'One <em>') });
  });

  test('a pulled file goes on from its own edits, but not over somebody else’s; and an earlier version can be restored', async () => {
    await publish(stack, 'news', { 'shared.md': articleText({}, 'First') });
    const [mine, theirs] = [await pulled('news', 'shared'), await pulled('news', 'shared')];
    await mine.edit('First', 'Second');
    await mine.publish();
    await mine.edit('Second', 'Third');
    expect((await mine.publish()).stdout).toContain('Updated shared');

    await theirs.edit('First', 'Other');
    expect((await theirs.publish()).stderr).toMatch(/shared\.md: version: .*version 1, .*at version 3 .*--overwrite/);
    expect((await article('shared')).content).toBe('<p>Third</p>');
    await theirs.publish('--overwrite');
    expect((await stack.cli(['news', 'revisions', 'shared'])).stdout).toMatch(/^ +4 .*Keys\n +3 /m);

    await (await pulled('news', 'shared', '--revision', '2')).publish();
    expect([(await article('shared')).content, await versionsOf('news', 'shared')]).toEqual([
      '<p>Second</p>',
      [5, 4, 3, 2, 1],
    ]);
  });

  test('of two edits of one version that arrive together, one is refused', async () => {
    await post({ slug: 'raced', content: 'Zero' });
    const answers = await Promise.all(['One', 'Two'].map((content) => post({ slug: 'raced', content, version: 1 })));
    expect(answers.map(({ status, body }) => `${status} ${String(body.reason)}`).toSorted()).toEqual([
      '200 undefined',
      '409 version_conflict',
    ]);
  });

  test('a draft is on no public page, changes no live one, and is gone once published', async () => {
    await publish(stack, 'news', { 'live.md': articleText({}, 'Live') });
    const drafts = {
      'live.md': articleText({ draft: 'true' }, 'Secret'),
      'new.md': articleText({ draft: 'yes', category: 'Secret' }, 'Secret'),
    };
    expect((await publish(stack, 'news', drafts)).stdout).toMatch(
      /Saved the draft of live.*\n.*left as it is.*\nSaved the draft of new/,
    );
    await publish(stack, 'events', { 'new.md': eventText({ draft: true }, 'Secret') });
    for (const route of [
      'blog?limit=50',
      'blog/live',
      'blog/new',
      'blog_category',
      'content-index',
      'events/active',
      'events/new',
    ]) {
      expect(JSON.stringify((await stack.coreApi(`/api/${route}`)).body)).not.toMatch(/Secret|"new"/);
    }
    expect(slugsOf(await operator(stack, 'GET', '/news'))).not.toContain('new');
    expect((await stack.cli(['events', 'list', '--status', 'all'])).stdout).toMatch(/^new .* draft /m);

    expect((await publish(stack, 'news', { 'live.md': articleText({}, 'Mended') })).stdout).toContain(
      'draft from elsewhere',
    );
    const other = articleText({ draft: 'true', title: 'Other', publish_date: '2021-01-01' });
    expect((await publish(stack, 'news', { 'new.md': other })).stderr).toContain('another title and another date');

    const copy = await pulled('news', 'live', '--draft');
    await copy.edit('draft: true\n', '');
    await copy.publish('--overwrite');
    await stack.cli(['news', 'discard', 'new']);
    expect((await article('live')).content).toBe('<p>Secret</p>');
    expect(
      (await operator(stack, 'GET', '/news?status=all')).body.data.filter(({ state }) => state === 'draft'),
    ).toEqual([]);
  });

  test('a preview link shows the real page with its picture, uncached and unindexed, and publishes nothing', async () => {
    const files = {
      'soon.md': eventText({ title: 'Soon Day' }, 'Not **yet**. ![](a.jpg)'),
      'a.jpg': await photo('olive'),
    };
    const { stdout } = await publish(stack, 'events', files, '--dry-run', '--preview');
    const link = stack.url + new URL(/link: (\S+)/.exec(stdout)![1]).pathname;
    const page = await fetch(link);
    const html = await page.text();
    expect([page.status, page.headers.get('cache-control'), page.headers.get('x-robots-tag')]).toEqual([
      200,
      'no-store',
      'noindex',
    ]);
    expect(html).toMatch(/<header[^]*Soon Day[^]*Not <strong>yet<\/strong>[^]*<footer/);
    expect((await fetch(stack.url + /src="(\/media.*?)"/.exec(html)![1])).status).toBe(200);
    expect((await stack.coreApi('/api/events/soon')).status).toBe(404);
    expect((await fetch(link.slice(0, -1) + (link.endsWith('A') ? 'B' : 'A'))).status).toBe(404);
  });

  test('a file with no slug does not replace another page that has its name', async () => {
    const cwd = await folderWith(stack, {
      'cloud day/index.md': eventText(),
      'dinner/index.md': eventText({ title: 'Dinner' }),
    });
    for (const folder of ['cloud day', 'dinner'])
      await stack.cli(['events', 'publish', 'index.md'], { cwd: path.join(cwd, folder) });
    expect(slugsOf(await stack.coreApi('/api/events/active'))).toEqual(expect.arrayContaining(['cloud-day', 'dinner']));

    await publish(stack, 'news', { 'update.md': articleText({ title: 'November' }) });
    const december = { title: 'December', publish_date: '2020-12-01' };
    expect((await publish(stack, 'news', { 'update.md': articleText(december) })).stderr).toMatch(
      /update\.md: slug: "update" is the article "November" .*"slug: update"/,
    );
    expect((await publish(stack, 'news', { 'update.md': articleText({ title: 'Renamed' }) })).code).toBe(0);
    expect((await publish(stack, 'news', { 'update.md': articleText({ ...december, slug: 'update' }) })).code).toBe(0);
  });

  test('the index file that is the page at index stays there', async () => {
    await post({ slug: 'index', title: 'Old', content: 'Text' });
    const cwd = await folderWith(stack, {
      'a/index.md': articleText({ title: 'Newer', publish_date: '2020-01-01T00:00:00Z' }),
      'b/index.md': articleText({ title: 'Old' }),
    });
    expect((await stack.cli(['news', 'publish', 'a'], { cwd })).stderr).toMatch(
      /"index" is the article "Old".*"slug: index"/,
    );
    expect((await stack.cli(['news', 'unpublish', 'typo/index.md'], { cwd })).stderr).toContain('There is no file');
    expect((await stack.cli(['news', 'publish', '.'], { cwd })).stdout).toMatch(/^Published a: .*\nUpdated index: /);
    expect((await stack.cli(['news', 'unpublish', 'b/index.md'], { cwd })).stdout).toContain('Unpublished index');
  });

  test('a file takes down its own page, which a folder leaves down and its name brings back', async () => {
    const cwd = await folderWith(stack, {
      'a/pricing.md': articleText(),
      'b/pricing.md': articleText({ slug: 'pricing-2027' }),
    });
    const cli = async (...args: string[]) => (await stack.cli(['news', ...args], { cwd })).stdout;
    const live = async () => [await article('pricing'), await article('pricing-2027')].map(Boolean);
    await cli('publish', '.');
    await cli('unpublish', 'b/pricing.md');
    expect(await live()).toEqual([true, false]);
    expect(await cli('publish', '.')).toContain('Left down pricing-2027');
    expect(await live()).toEqual([true, false]);
    await cli('publish', '.', 'b/pricing.md');
    expect(await live()).toEqual([true, true]);
  });

  test('a scheduled event appears at its date, unless it is taken down first, and one with guests cannot be hidden', async () => {
    const later = { 'later.md': eventText({ publish_date: `${dayIn(2)} 09:00` }) };
    expect((await publish(stack, 'events', later)).stdout).toContain('stays hidden until');
    expect((await publish(stack, 'events', later)).stdout).toContain('Unchanged later');
    const { fields } = (await operator(stack, 'GET', '/events/later/source')).body;
    const send = (slug: string, publish_date?: string) =>
      operator(stack, 'POST', '/events', { events: [{ ...fields, slug, publish_date, description: 'Text' }] });
    await send('later');
    expect(slugsOf(await operator(stack, 'GET', '/events'))).not.toContain('later');
    expect((await stack.cli(['events', 'list', '--status', 'all'])).stdout).toMatch(/^later .* scheduled /m);

    const soon = new Date(Date.now() + 2000).toISOString();
    await send('dropped', soon);
    await operator(stack, 'DELETE', '/events/dropped');
    await send('imminent', new Date(Date.parse(soon) + 1).toISOString());
    const statusOf = async (slug: string) => (await stack.coreApi(`/api/events/${slug}`)).status;
    await expect.poll(() => statusOf('imminent')).toBe(200);
    expect([await statusOf('later'), await statusOf('dropped')]).toEqual([404, 404]);

    await stack.register((await stack.coreApi('/api/events/imminent')).body.data.id);
    expect((await send('imminent', fields.publish_date)).body.reason).toBe('has_guests');
  });

  test('categories that differ only in a sign or in another script stay apart', async () => {
    const names = ['C#', 'C++', 'C', 'c#', 'Cloud 安全', 'Cloud 合规'];
    await post(...names.map((category, index) => ({ slug: `c${index}`, category, content: 'x' })));
    const stored = await Promise.all(names.map(async (_, index) => article(`c${index}`)));
    expect(stored.map(({ category, category_slug }) => `${category} ${category_slug}`)).toEqual([
      'C# c-sharp',
      'C++ c-plus-plus',
      'C c',
      'C# c-sharp',
      'Cloud 安全 cloud',
      'Cloud 合规 cloud-2',
    ]);
  });

  test('erasing a person takes the earlier revisions that hold their address', async () => {
    for (const content of ['Ask sari@example.com', 'Ask not-sari@example.com', 'Ask us'])
      await post({ slug: 'named', content });
    expect((await stack.cli(['erase', 'sari@example.com', '--yes'])).stdout).toContain('1 preview or earlier revision');
    expect(await versionsOf('news', 'named')).toEqual([3, 2]);
  });
});
