import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { articleContentSchema, eventContentSchema } from '#shared/contracts/operator-content.ts';
import { UNSET_OPTIONS } from '#shared/rules/event-options.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { wordDocument } from '#tests/harness/word-document.ts';
import { articleFile } from './article-file.ts';
import { eventFile } from './event-file.ts';
import { formatRemark } from './problem.ts';
import { readContent } from './read-content.ts';
import { compile } from './text/compile.ts';
import { describeText, fillIn } from './text/fill-in.ts';

const root = mkdtempSync(path.join(tmpdir(), 'gardawan-content-'));
afterAll(() => rmSync(root, { recursive: true }));

const compiled = (text) => compile({ ...text, origin: 'https://site.example' });
const context = {
  timeZone: 'Asia/Jakarta',
  now: new Date('2027-01-01'),
  askCore: async (text) => describeText(compiled(text)),
};
const photo = await sharp({ create: { width: 40, height: 20, channels: 3, background: 'teal' } })
  .jpeg()
  .toBuffer();

const EVENT = `---
title: Café Security – Day One
event_type: offline                    # or online
event_date: 2027-03-10 09:00
registration_deadline: 2027-03-08 17:00
event_location: Lt. 5, Menara Contoh, Jakarta
max_participants: 1200
waitlist: true
---
A **good** day.

Two lines
of text.
`;
const CLEAN = {
  slug: 'cloud-day',
  language: 'en',
  title: 'Café Security – Day One',
  description: '<p>A <strong>good</strong> day.</p>\n<p>Two lines\nof text.</p>',
  event_type: 'offline',
  event_date: '2027-03-10T02:00:00.000Z',
  end_date: null,
  registration_deadline: '2027-03-08T10:00:00.000Z',
  event_location: 'Lt. 5, Menara Contoh, Jakarta',
  join_url: null,
  max_participants: 1200,
  waitlist: true,
  image_id: null,
  publish_date: null,
  ...UNSET_OPTIONS,
};
const ARTICLE = '---\ntitle: Keys\ncategory: Identity\npublish_date: 2026-12-01\n---\n';

async function readFolder(files, kind = eventFile) {
  const folder = mkdtempSync(path.join(root, 'batch-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  const batch = await readContent(kind, [folder], context);
  const shown = (remarks) => remarks.map((remark) => formatRemark(remark).replaceAll(folder + path.sep, ''));
  const items = batch.items.map(({ fields, how: { source } }) => ({
    ...fields,
    [kind === eventFile ? 'description' : 'content']: fillIn(compiled(source), source.files).html,
  }));
  const images = batch.files.map(({ stored }) => stored);
  return {
    items,
    images,
    item: items[0],
    how: batch.items[0]?.how,
    problems: shown(batch.problems),
    notes: shown(batch.notes),
  };
}
const readEvent = (content) => readFolder({ 'cloud-day.md': content });
const withField = (name, value) =>
  EVENT.includes(`${name}:`)
    ? EVENT.replace(new RegExp(`${name}:.*`), () => `${name}: ${value}`)
    : EVENT.replace('true\n', () => `true\n${name}: ${value}\n`);
const online = (url) => withField('join_url', url).replace('offline', 'online');

const EDITS = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'blank lines first': (text) => `\n  \n${text}`,
  'keys in capitals': (text) => text.replace(/^\w+:/gm, (key) => key.toUpperCase()),
  'keys with spaces': (text) => text.replace(/^\w+:/gm, (key) => key.replace('_', ' ')),
  'values in capitals': (text) => text.replace('offline', 'OFFLINE').replace('true', 'Yes'),
  'no space after a colon': (text) => text.replace(/^(\w+): /gm, '$1:'),
  'a field indented by mistake': (text) => text.replace(/^event.date/im, '\t$&'),
  'spaces after the dashes': (text) => text.replaceAll('---', '--- '),
  'dashes from a word processor': (text) => text.replaceAll('---', '—'),
  'curly quotes around a value': (text) => text.replace('2027-03-08 17:00', '“$&”'),
  'a separator in the number': (text) => text.replace('1200', '1.200'),
  'an Indonesian date': (text) => text.replace('2027-03-10 09:00', '10 Maret 2027 09.00 WIB'),
  'a value wrapped onto the next line': (text) => text.replace('Menara ', 'Menara\n    '),
};
const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-8 with decomposed accents': (text) => Buffer.from(text.normalize('NFD')),
  'UTF-16 from Notepad': (text) => iconv.encode(text, 'utf16le', { addBOM: true }),
  'UTF-16 big-endian': (text) => iconv.encode(text, 'utf16be', { addBOM: true }),
  'UTF-16 with no mark': (text) => iconv.encode(text, 'utf16le'),
  'ANSI from Notepad': (text) => iconv.encode(text, 'windows-1252'),
};

describe('a file as people save it', () => {
  test.each([...Object.entries(EDITS), ...Object.entries(ENCODINGS)])('reads the same with %s', async (_, change) => {
    expect(await readEvent(change(EVENT))).toMatchObject({ problems: [], notes: [], items: [CLEAN] });
  });

  test('reads the same with any mixture of those', async () => {
    const edits = fc.subarray(Object.values(EDITS));
    await fc.assert(
      fc.asyncProperty(edits, fc.constantFrom(...Object.values(ENCODINGS)), async (chosen, encode) => {
        const { items } = await readEvent(encode(chosen.reduceRight((text, edit) => edit(text), EVENT)));
        expect(items).toEqual([CLEAN]);
      }),
      { seed: 4 },
    );
  });

  test.each([
    ['Zero Trust: a primer', 'Zero Trust: a primer'],
    ['Meetup #5   # the fifth', 'Meetup #5'],
    ['#1 risk in the cloud', '#1 risk in the cloud'],
    ['[Webinar] C# & *nix @ 100%', '[Webinar] C# & *nix @ 100%'],
    ['"Zero Trust" explained', '"Zero Trust" explained'],
    [`'It''s here' # quoted`, "It's here"],
    ['>-\n  Folded\n  title: too', 'Folded title: too'],
    ['2027', '2027'],
    ['&Co Day', '&Co Day'],
    ['陈伟 🎉', '陈伟 🎉'],
  ])('keeps the title %j', async (written, title) => {
    expect((await readEvent(withField('title', written))).item.title).toBe(title);
  });

  test('reads any title that a YAML library writes', async () => {
    const titles = fc.string({
      unit: fc.constantFrom(...Array.from('ab :#"\'\\[]{}-|>&*!%é🎉'), 'word '),
      maxLength: 60,
    });
    await fc.assert(
      fc.asyncProperty(titles.filter(cleanLine), async (title) => {
        const { item } = await readEvent(EVENT.replace(/title:.*\n/, () => stringify({ title }, { lineWidth: 40 })));
        expect(item.title).toBe(cleanLine(title));
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  test('gives either a problem or something that core accepts, however the file is damaged', async () => {
    const damage = fc.tuple(fc.nat(EVENT.length), fc.nat(8), fc.string({ unit: 'binary', maxLength: 4 }));
    await fc.assert(
      fc.asyncProperty(fc.array(damage, { maxLength: 3 }), async (cuts) => {
        const text = cuts.reduce(
          (whole, [at, length, added]) => whole.slice(0, at) + added + whole.slice(at + length),
          EVENT,
        );
        const { item, problems } = await readEvent(text);
        if (problems.length === 0) expect(eventContentSchema.parse(item)).toEqual(item);
        else expect(item).toBeUndefined();
      }),
      { seed: 6, numRuns: 300 },
    );
  });

  test.each(['Cloud Day.md', 'CLOUD_DAY.MD', 'Clöud  day!.markdown', 'cloud-day.md.txt'])(
    'makes a slug of %s',
    async (name) => {
      expect((await readFolder({ [name]: EVENT })).items).toEqual([CLEAN]);
    },
  );

  test.each([
    ['2027-03-08', '2027-03-08T16:59:59.000Z'],
    ['2027-03-10', CLEAN.event_date],
  ])('keeps registration open through %s, but not past the start', async (day, instant) => {
    expect((await readEvent(withField('registration_deadline', day))).item.registration_deadline).toBe(instant);
  });

  test('reads a value that a YAML library repeated by reference', async () => {
    const { item } = await readEvent(withField('registration_deadline', '*a1').replace('event_date:', '$& &a1'));
    expect(item).toEqual({ ...CLEAN, registration_deadline: CLEAN.event_date });
  });

  test('keeps the whole join link, and says that the location is not used', async () => {
    const { item, notes } = await readEvent(online('https://meet.example.com/j/1?pwd=a&b=c#room # secret'));
    expect(item).toMatchObject({ join_url: 'https://meet.example.com/j/1?pwd=a&b=c#room', event_location: null });
    expect(notes).toEqual([expect.stringContaining('event_location: An online event does not use this')]);
  });

  test('takes the body out of a whole HTML document', async () => {
    const html = '<!doctype html><html><head><title>x</title></head><BODY class="a>b"><p>*Text*</p></BODY></html>';
    const { item } = await readFolder({ 'keys.html': ARTICLE + html }, articleFile);
    expect(articleContentSchema.parse(item)).toMatchObject({
      content: '<p>*Text*</p>',
      publish_date: '2026-11-30T17:00:00.000Z',
    });
  });

  test('looks through subfolders, past drafts, lock files and the README', async () => {
    const { items, problems } = await readFolder({
      'a.md': EVENT,
      'q2/b.html': EVENT,
      '_c.md': '',
      '~$a.md': '',
      'README.md': '',
    });
    expect(problems).toEqual([]);
    expect(items.map((item) => item.slug)).toEqual(['a', 'b']);
  });
});

describe('images', () => {
  test.each(['Img/My Cover.jpg', '.\\img\\my cover.JPG', '"img\\my cover.jpg"', './Img/My%20Cover.jpg'])(
    'finds the cover %s',
    async (written) => {
      const { item, images } = await readFolder({ 'a.md': withField('image', written), 'Img/My Cover.jpg': photo });
      expect(images).toMatchObject([{ id: item.image_id, width: 40, height: 20 }]);
    },
  );

  test.each([
    '![A "map"](my photo.jpg)',
    '![A "map"](<my photo.jpg>)',
    `<IMG alt='A "map"' SRC="my%20photo.jpg">`,
    `![A "map"](data:image/jpeg;base64,${photo.toString('base64')})`,
  ])('stores an image in the body (%#)', async (body) => {
    const { item, images } = await readFolder({ 'a.md': ARTICLE + body, 'my photo.jpg': photo }, articleFile);
    expect(item.content).toContain(`<img src="/media/${images[0].id}/960.webp" srcset="`);
    expect(item.content).toContain('width="40" height="20" loading="lazy" alt="A &quot;map&quot;">');
  });

  test('leaves alone remote images, those of the site and those in code', async () => {
    const body =
      '![](https://example.com/a.png) ![](/illustrations/solutions/cloud-native-application-protection-platform/attack-path.svg)\n\n`![](my b.png)`\n\n```\n<img src="c.png">\n```';
    const { item, images } = await readFolder({ 'a.md': ARTICLE + body }, articleFile);
    expect(images).toEqual([]);
    expect(item.content).toContain('<code>![](my b.png)</code>');
  });

  test.each([
    ['is cut short', photo.subarray(0, -12), 'damaged or cut short'],
    ['is no image', Buffer.from('hello'), 'Save it again as JPEG, PNG, WebP or SVG'],
    ['is empty', Buffer.alloc(0), 'empty. Copy or export it again'],
    [
      'is HEIC',
      Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'),
      'HEIC photo, which cannot be read. Export it as a JPEG',
    ],
    ['is over the limit', Buffer.alloc(15 * 1024 * 1024 + 1), '15.1 MB and the limit is 15 MB'],
    ['has too many pixels', '<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>', 'Scale it down'],
  ])('refuses a cover that %s', async (_, bytes, remedy) => {
    const { problems } = await readFolder({ 'a.md': withField('image', 'c.jpg'), 'c.jpg': bytes });
    expect(problems).toEqual([expect.stringMatching(`^a.md:9: image: "c.jpg": .*${remedy}`)]);
  });
});

describe('attachments', () => {
  const pdf = Buffer.from('%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\n%%EOF\n');

  test.each(['[Slides](My Slides.pdf)', '[Slides](./my%20slides.PDF#page=2)', '<a href="My Slides.pdf">Slides</a>'])(
    'stores the PDF of %s',
    async (body) => {
      const { item, images } = await readFolder({ 'a.md': ARTICLE + body, 'My Slides.pdf': pdf }, articleFile);
      expect(item.content).toMatch(
        new RegExp(`<a href="/media/${images[0].id}/my-slides.pdf" class="attachment">Slides`, 'i'),
      );
    },
  );

  test.each([
    [Buffer.concat([pdf, Buffer.alloc(25 * 1024 * 1024)]), '25.1 MB and the limit is 25 MB'],
    [photo, 'not a PDF'],
  ])('refuses one that cannot be served (%#)', async (bytes, cause) => {
    const { problems } = await readFolder({ 'a.md': `${ARTICLE}\n[x](s.pdf)`, 's.pdf': bytes }, articleFile);
    expect(problems).toEqual([expect.stringMatching(`^a.md:7: body: "s.pdf": .*${cause}`)]);
  });
});

describe('a document from a word processor', () => {
  const FIELDS = ['Title: Keys', 'category: Identity', 'Publish date: 1 Desember 2026'];
  const KEYS = { slug: 'keys', title: 'Keys', category: 'Identity', content: '<p>Note: rotate them.</p>' };
  const inHtml = (lines) =>
    `<html><body>${lines.map((line) => `<p class="c1"><span>${line}</span></p>`).join('')}</body></html>`;

  test.each([[FIELDS], [['---', ...FIELDS, '—']], [['', ...FIELDS, '']]])(
    'has its fields as its first lines: %j',
    async (lines) => {
      const typed = [...lines, 'Note: rotate them.'];
      for (const files of [{ 'keys.docx': await wordDocument(typed) }, { 'keys.html': inHtml(typed) }]) {
        const { item, problems } = await readFolder(files, articleFile);
        expect(problems).toEqual([]);
        expect({ ...item, content: item.content.replace(/<\/?span>/g, '') }).toMatchObject(KEYS);
      }
    },
  );

  test('is the text of the file whose body names it, and no page of its own', async () => {
    const files = {
      'keys.md': ARTICLE.replace('title', 'body: Text.docx\ntitle'),
      'text.docx': await wordDocument(['Note: rotate them.']),
    };
    expect(await readFolder(files, articleFile)).toMatchObject({ items: [KEYS], problems: [], notes: [] });
  });

  test('is passed over in a folder, with a note, when it has no fields', async () => {
    const { items, notes } = await readFolder({ 'a.md': EVENT, 'minutes.docx': await wordDocument(['Minutes']) });
    expect([items.length, notes]).toEqual([1, [expect.stringMatching(/^minutes.docx: This was passed over/)]]);
  });

  test('has its embedded pictures taken out of the text, but for one that is shown as code', async () => {
    const large = await sharp({ create: { width: 900, height: 900, channels: 3, background: 'teal' } })
      .png({ compressionLevel: 0 })
      .toBuffer();
    const code = '`<img src="data:image/gif;base64,R0lGOD">`';
    const text = `${ARTICLE}![][image1] ${code}\n\n[image1]: <data:image/png;base64,${large.toString('base64')}>\n`;
    const { how, images } = await readFolder({ 'a.md': text }, articleFile);
    expect(images).toMatchObject([{ width: 900 }]);
    expect(how.source.text.replace(/picture-\w+/, 'name')).toBe(`![][image1] ${code}\n\n[image1]: <name.png>`);
  });
});

test('an index file takes the name of its folder', async () => {
  const { items, how } = await readFolder({ 'Cloud Day/index.md': EVENT, 'dinner/Index.html': EVENT });
  expect([items.map(({ slug }) => slug), how.slug_from]).toEqual([['cloud-day', 'dinner'], 'index_folder']);
});

test('reads fields that are written as JSON', async () => {
  const { description: _, ...fields } = CLEAN;
  const json = JSON.stringify(
    { ...fields, end_date: undefined, join_url: undefined, image_id: undefined },
    undefined,
    2,
  );
  expect((await readEvent(EVENT.replace(/title:[^]*true/, () => json))).items).toEqual([CLEAN]);
});

describe('a faulty file', () => {
  test.each([
    [withField('event_date', '03/04/2027 09:00'), ':4: event_date: .*Write 3 April 2027 or 4 March 2027'],
    [withField('event_date', '2027-03-10'), ':4: event_date: .*no time of day'],
    [withField('registration_deadline', '2027-03-11 09:00'), ':5: registration_deadline: .*Move it earlier'],
    [withField('end_date', '2027-03-10 09:00'), ':9: end_date: .*Move it later'],
    [EVENT.replace('event_date', 'evnet_date'), ':4: evnet_date: .*Did you mean event_date\\?'],
    [EVENT.replace('max_participants', 'capacity'), ':7: capacity: .*Did you mean max_participants\\?'],
    [withField('author', 'Sari'), ':9: author: .*use one of: title, slug'],
    [EVENT.replace('waitlist: true', 'Title: Other'), ':8: title: Line 2 sets this too'],
    [EVENT.replace('waitlist: true', 'waitlist = true'), ':8: .*Write "name: value"'],
    [withField('title', ''), ':2: title: .*Write it as "title: '],
    [withField('title', 'x'.repeat(201)), ':2: title: .*Shorten it to 200'],
    [withField('event_location', '[Jakarta, Bali]'), ':6: event_location: .*takes one value'],
    [withField('event_type', 'both'), ':3: event_type: .*Write online, offline or hybrid'],
    [withField('max_participants', '0'), ':7: max_participants: .*leave it out for unlimited'],
    [withField('max_participants', '12.5'), ':7: max_participants: .*not a number of seats'],
    [withField('waitlist', 'maybe'), ':8: waitlist: .*Write true or false'],
    [withField('slug', 'Upcoming Closed'), ':9: slug: "upcoming-closed" is reserved'],
    [withField('image', 'gone.jpg'), ':9: image: "gone.jpg": There is no such image.*correct the name'],
    [withField('image', 'https://example.com/a.jpg'), ':9: image: .*Download the image'],
    [`${EVENT}![](gone.png)`, ':14: body: "gone.png": There is no such image'],
    [online(''), ':9: join_url: This field is needed'],
    [online('javascript:alert(1)'), ':9: join_url: .*not a link'],
    [`${online('https://meet.example.com/j?a&b')}https://meet.example.com/j?a&b`, ':9: join_url: .*Take it out'],
    ['', ': The file is empty'],
    ['Just text', ': The file has no front matter'],
    ['+++\ntitle = "Day"\n+++\n', ': The front matter is TOML'],
    [EVENT.replace('waitlist: true', 'waitlist = true'), ':8: .* is TOML'],
    [withField('agenda', '\n  - name: A\n    title: CISO'), ':9: agenda: There is no such field'],
    [withField('files', '\n  a.jpg: b.jpg\n\n  # and\n  c.jpg: [1]'), ':13: files: Give the path'],
    [withField('files', '\n  a.jpg: b.jpg\n c.jpg: d.jpg'), ':11: files: This is not YAML.*Indent'],
    [withField('files', '\n  <<: x'), ':9: files: A \\* or << here'],
    [withField('body', 'cloud-day.md').replace(/A \*[^]*/, ''), ':9: body: .* has fields of its own'],
    [withField('version', 'latest'), ':9: version: .*Leave the line'],
    [withField('body', 'gone.docx').replace(/A \*[^]*/, ''), ':9: body: "gone.docx" is not in'],
    ['---\ntitle: x\n', ': The front matter never ends'],
    [photo, ': This is not a plain text file'],
    [Buffer.concat([Buffer.from(EVENT), Buffer.of(0x93)]), ': The file mixes text encodings'],
    [EVENT + 'x'.repeat(1024 * 1024), ': The text is 1.1 MB and the limit is 1 MB'],
  ])('gets one message with the file, the field and the remedy (%#)', async (content, message) => {
    const { items, problems } = await readEvent(content);
    expect(problems).toEqual([expect.stringMatching(`^cloud-day.md${message}`)]);
    expect(items).toEqual([]);
  });

  test('has all its problems reported with those of the other files', async () => {
    const { problems } = await readFolder({
      'a b.md': withField('waitlist', '?').replace('1200', 'many').replace('title', 'titel'),
      'a-b.md': EVENT,
      'latest.md': EVENT,
      '陈伟.md': EVENT,
    });
    expect(problems.map((problem) => problem.split(': ', 2).join(' '))).toEqual([
      'a b.md:2 titel',
      'a b.md:7 max_participants',
      'a b.md:8 waitlist',
      'a-b.md slug',
      'latest.md slug',
      '陈伟.md slug',
    ]);
  });

  test('is pointed to the other command when it is of the other kind', async () => {
    expect((await readFolder({ 'a.md': `${ARTICLE}Text` })).problems).toEqual([
      expect.stringContaining('This is an article'),
    ]);
    expect((await readFolder({ 'a.md': EVENT }, articleFile)).problems).toEqual([
      expect.stringContaining('This is an event'),
    ]);
  });
});
