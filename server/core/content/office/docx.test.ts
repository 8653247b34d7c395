import { render } from 'dom-serializer';
import fc from 'fast-check';
import { parseDocument } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { paragraph, picture, run, wordDocument, zipOf, type WordParts } from '#tests/harness/word-document.ts';
import { Unreadable } from '../problem.ts';
import { readDocx } from './docx.ts';
import { DOCX_LIMITS } from './docx/limits.ts';
import { tidyOfficeHtml } from './tidy.ts';

const PNG = Buffer.from('89504e470d0a1a0a', 'hex');
const PNG_NAME = 'picture-4c4b6a3b.png';

async function read(body: string | string[], parts?: WordParts) {
  const { html, notes } = await readDocx(await wordDocument(body, parts));
  return { html: html.replace(/(?<=>)\n|\n(?=<)/g, ''), notes };
}

const saying = (...parts: string[]) => parts.map((part) => expect.stringContaining(part));
const clean = (html: string) => ({ html, notes: [] });
const set = (name: string, value: string | number) => `<w:${name} w:val="${value}"/>`;
const styled = (id: string, text: string) => paragraph(run(text), set('pStyle', id));
const style = (id: string, name: string, inner = '') =>
  `<w:style w:styleId="${id}">${set('name', name)}${inner}</w:style>`;
const graphic = (kind: string, inner = '') =>
  `<w:drawing><wp:anchor><a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/${kind}">${inner}</a:graphicData></a:graphic></wp:anchor></w:drawing>`;

describe('text', () => {
  test('is written one block to a line, as HTML that needs no more tidying', async () => {
    const { html } = await readDocx(
      await wordDocument([
        styled('Title', 'title: A & B\ndate: 2027-01-05'),
        '',
        styled('Heading1', 'Café <script>'),
        'One',
      ]),
    );
    expect(html).toBe('<p>title: A &amp; B<br>date: 2027-01-05</p>\n<h1>Café &lt;script&gt;</h1>\n<p>One</p>\n');
    const document = parseDocument(html);
    tidyOfficeHtml(document, () => expect.fail('No note is due.'));
    expect(render(document, { encodeEntities: 'utf8' })).toBe(html);
  });

  test('keeps leading fields in a typewriter font as paragraphs', async () => {
    const { html } = await read([paragraph(run('title: A', '<w:rFonts w:ascii="Consolas"/>')), 'Text']);
    expect(html).toBe('<p><code>title: A</code></p><p>Text</p>');
  });

  test.each([
    ['<w:b/><w:i/>', '<strong><em>b</em></strong>'],
    [set('b', 0) + set('u', 'none'), 'b'],
    [set('u', 'double'), '<u>b</u>'],
    ['<w:dstrike/>', '<s>b</s>'],
    [set('highlight', 'green'), '<mark>b</mark>'],
    ['<w:shd w:val="clear" w:fill="FFF2CC"/>', '<mark>b</mark>'],
    ['<w:shd w:val="clear" w:fill="auto"/>' + set('highlight', 'white') + set('color', '000000'), 'b'],
    [set('vertAlign', 'subscript'), '<sub>b</sub>'],
    ['<w:rFonts w:ascii="Courier New"/>', '<code>b</code>'],
    ['<w:rFonts w:ascii="Symbol"/>', 'β'],
    [set('rStyle', 'Loud'), '<strong><em>b</em></strong>'],
    [set('rStyle', 'Loud') + set('i', 'false'), '<strong>b</strong>'],
  ])('shows %s', async (properties, html) => {
    const styles =
      style('Kuat', 'Strong', '<w:rPr><w:b/></w:rPr>') +
      style('Loud', 'Loud', `${set('basedOn', 'Kuat')}<w:rPr><w:i/></w:rPr>`);
    expect(await read(paragraph(run('a ') + run('b', properties)), { styles })).toEqual(clean(`<p>a ${html}</p>`));
  });

  test('knows styles by their names and by what they are based on', async () => {
    const styles = [
      style('Judul', 'Title', `<w:rPr>${set('color', '2F5496')}<w:i/></w:rPr>`),
      style('Judul2', 'heading 2'),
      style('Ours', 'Our heading', set('basedOn', 'Judul2')),
      style('Kutipan', 'Intense Quote'),
      style('Kode', 'HTML Preformatted'),
      style('Loop', 'Loop', set('basedOn', 'Loop')),
    ].join('');
    const body = [
      styled('Judul', 'a'),
      styled('Ours', 'b'),
      styled('Kutipan', 'c'),
      styled('Kode', 'if d:'),
      '',
      styled('Kode', '\te()'),
      styled('Loop', 'f'),
    ];
    expect(await read(body, { styles })).toEqual(
      clean('<h1>a</h1><h2>b</h2><blockquote><p>c</p></blockquote><pre><code>if d:\n\n\te()</code></pre><p>f</p>'),
    );
  });

  test('keeps links of every kind, and the words of fields', async () => {
    const mark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
    const body = [
      paragraph(`<w:hyperlink r:id="site">${run('a', set('u', 'single') + set('color', '0563C1'))}</w:hyperlink>`),
      paragraph(
        `${mark('begin')}<w:r><w:instrText> HYPERLINK "https://example.com/b" \\l "top" \\o "Tip" </w:instrText></w:r>${mark('separate')}${run('b')}${mark('end')}`,
      ),
      paragraph(`<w:hyperlink w:anchor="_Toc1">${run('c')}${run('7', '<w:webHidden/>')}</w:hyperlink>`),
      paragraph(
        `<w:bookmarkStart w:name="_Toc1"/><w:bookmarkStart w:name="_Hlk2"/>${run('Figure ')}<w:fldSimple w:instr=" SEQ Figure ">${run('1')}</w:fldSimple>`,
      ),
    ];
    expect(await read(body, { links: { site: 'https://example.com/?a=1&b=2' } })).toEqual(
      clean(
        '<p><a href="https://example.com/?a=1&amp;b=2">a</a></p><p><a href="https://example.com/b#top">b</a></p><p><a href="#_Toc1">c</a></p><p><a id="_Toc1"></a>Figure 1</p>',
      ),
    );
  });

  test('keeps checkboxes, symbols and the words of text boxes', async () => {
    const box = `<w:txbxContent>${paragraph(run('Boxed'))}</w:txbxContent>`;
    const body = [
      paragraph(
        `<w:sdt><w:sdtPr><w14:checkbox/></w:sdtPr><w:sdtContent>${run('☐')}</w:sdtContent></w:sdt><w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>`,
      ),
      paragraph(
        '<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData></w:fldChar><w:instrText>FORMCHECKBOX</w:instrText><w:fldChar w:fldCharType="end"/></w:r>',
      ),
      paragraph(
        `<w:r><mc:AlternateContent><mc:Choice Requires="wps">${graphic('shape', `<wps:wsp>${box}</wps:wsp>`)}</mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`,
      ),
    ];
    expect(await read(body)).toEqual(clean('<p>☐→</p><p>☑</p><p>Boxed</p>'));
  });

  test('numbers lists as Word does: nested, continued and restarted', async () => {
    const level = (n: number, format: string, text: string) =>
      `<w:lvl w:ilvl="${n}">${set('start', 1)}${set('numFmt', format)}${set('lvlText', text)}</w:lvl>`;
    const numbering =
      `<w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'lowerRoman', '(%2)')}${level(2, 'bullet', '\uf0a7')}</w:abstractNum>` +
      `<w:abstractNum w:abstractNumId="1">${level(0, 'upperRoman', 'Bab %1')}</w:abstractNum>` +
      `<w:num w:numId="1">${set('abstractNumId', 0)}</w:num><w:num w:numId="3">${set('abstractNumId', 1)}</w:num>` +
      `<w:num w:numId="2">${set('abstractNumId', 0)}<w:lvlOverride w:ilvl="0">${set('startOverride', 7)}</w:lvlOverride></w:num>`;
    const item = (text: string, id: number, depth = 0) =>
      paragraph(run(text), `<w:numPr>${set('ilvl', depth)}${set('numId', id)}</w:numPr>`);
    const styles = style('H', 'heading 1', `<w:pPr><w:numPr>${set('numId', 3)}</w:numPr></w:pPr>`);
    const body = [
      styled('H', 'A'),
      item('a', 1),
      item('b', 1, 1),
      item('c', 1, 2),
      styled('H', 'B'),
      item('d', 1),
      item('e', 1, 1),
      item('f', 2),
      item('g', 2),
      item('h', 0),
    ];
    expect(await read(body, { numbering, styles })).toEqual(
      clean(
        '<h1>Bab I A</h1><ol><li>a<ol type="i"><li>b<ul><li>c</li></ul></li></ol></li></ol><h1>Bab II B</h1>' +
          '<ol start="2"><li>d<ol type="i"><li>e</li></ol></li></ol><ol start="7"><li>f</li><li>g</li></ol><p>h</p>',
      ),
    );
  });

  test('keeps a table with its caption, heading row, merged cells and alignment', async () => {
    const cell = (text: string, own = '', line = '') =>
      `<w:tc><w:tcPr>${own}</w:tcPr>${paragraph(run(text), line)}</w:tc>`;
    const table =
      `<w:tbl><w:tblPr/><w:tr w14:paraId="1"><w:trPr><w:tblHeader/></w:trPr>${cell('a', set('gridSpan', 2))}</w:tr>` +
      `<w:tr><w:bookmarkStart w:name="x"/>${cell('b', set('vMerge', 'restart'))}${cell('1', '', set('jc', 'right'))}</w:tr><w:tr>${cell('', '<w:vMerge/>')}${cell('')}</w:tr></w:tbl>`;
    expect(await read([styled('Caption', 'Prices'), table])).toEqual(
      clean(
        '<table><caption>Prices</caption><thead><tr><th colspan="2">a</th></tr></thead><tbody><tr><td rowspan="2">b</td><td align="right">1</td></tr><tr><td></td></tr></tbody></table>',
      ),
    );
  });

  test('lists footnotes and endnotes together', async () => {
    const body = paragraph(
      `${run('a')}<w:r><w:rPr>${set('vertAlign', 'superscript')}</w:rPr><w:endnoteReference w:id="1"/></w:r>${run('b')}<w:r><w:footnoteReference w:id="1"/></w:r>`,
    );
    const note = (kind: string) =>
      `<w:${kind} w:id="1">${paragraph(`<w:r><w:${kind}Ref/></w:r>${run(` The ${kind}`)}`)}</w:${kind}>`;
    const mark = (n: number) => `<sup><a href="#footnote-${n}" id="footnote-ref-${n}">${n}</a></sup>`;
    const item = (n: number, text: string) =>
      `<li id="footnote-${n}">${text} <a href="#footnote-ref-${n}" aria-label="Back to the text">↩︎</a></li>`;
    expect(await read(body, { footnotes: note('footnote'), endnotes: note('endnote') })).toEqual(
      clean(
        `<p>a${mark(1)}b${mark(2)}</p><ol class="footnotes">${item(1, 'The endnote')}${item(2, 'The footnote')}</ol>`,
      ),
    );
  });

  test("reads XML whose prefixes are not Word's own", async () => {
    const xml =
      '<x:document xmlns:x="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><x:body><x:p><x:r><x:t>a</x:t></x:r><x:r><x:rPr><x:vanish x:val="1"/></x:rPr><x:t>b</x:t></x:r></x:p></x:body></x:document>';
    expect(await read('', { files: { 'word/document.xml': xml } })).toEqual({
      html: '<p>a</p>',
      notes: saying('hidden text "b"'),
    });
  });
});

test('names a picture by its bytes, and gives its description and width', async () => {
  const body = [paragraph(picture('one.jpeg', { alt: 'A "map"', width: 200 })), paragraph(picture('two.png'))];
  expect(
    await readDocx(
      await wordDocument(body, { pictures: { 'one.jpeg': PNG, 'two.png': PNG, 'unused.gif': Buffer.from('GIF89a') } }),
    ),
  ).toEqual({
    html: `<p><img src="${PNG_NAME}" alt="A &quot;map&quot;" width="200"></p>\n<p><img src="${PNG_NAME}" alt="" width="320"></p>\n`,
    pictures: new Map([[PNG_NAME, PNG]]),
    notes: [],
  });
});

describe('what is left out', () => {
  test.each<[string, string, WordParts?]>([
    [
      'comment, "Too low"',
      '<w:r><w:commentReference w:id="0"/></w:r>',
      { comments: `<w:comment w:id="0">${paragraph(run('Too low'))}</w:comment>` },
    ],
    ['"ten" is marked as deleted', '<w:del><w:r><w:delText>ten</w:delText></w:r></w:del>'],
    ['hidden text "or less"', run('or ', '<w:vanish/>') + run('less', '<w:vanish/>')],
    [
      'hidden text "aside"',
      run('aside', set('rStyle', 'Aside')),
      { styles: style('Aside', 'Aside', '<w:rPr><w:vanish/></w:rPr>') },
    ],
    [
      'A picture that is hidden, or marked as deleted',
      `<w:del>${picture('a.png')}</w:del>`,
      { pictures: { 'a.png': PNG } },
    ],
    ['A chart near "Costs"', `<w:r>${graphic('chart')}</w:r>`],
    ['A SmartArt diagram near "Costs"', `<w:r>${graphic('diagram')}</w:r>`],
    ['A drawn shape near "Costs"', `<w:r>${graphic('shape', '<wps:wsp/>')}</w:r>`],
    ['The equation "x=1"', '<m:oMath><m:r><m:t>x=1</m:t></m:r></m:oMath>'],
    ['embedded near "Costs"', '<w:r><w:object><o:OLEObject/></w:object></w:r>'],
    ['such as EMF', picture('a.emf'), { pictures: { 'a.emf': Buffer.from('01000000', 'hex') } }],
    ['only links to it', picture('far').replace('r:embed', 'r:link'), { links: { far: 'file:///pictures/a.png' } }],
    ['A special symbol near "Costs"', '<w:r><w:sym w:font="Our Icons" w:char="F041"/></w:r>'],
    ['"later" is in a part of the document that cannot be read', `<w:novelty>${run('later')}</w:novelty>`],
    ['header or footer "Internal"', '', { header: paragraph(run('Internal')), footer: paragraph(run('2')) }],
  ])('is told: %s', async (note, runs, parts) => {
    expect(await read(paragraph(run('Costs') + runs), parts)).toEqual({ html: '<p>Costs</p>', notes: saying(note) });
  });

  test('includes colour, alignment and the cropping of a picture', async () => {
    const cropped = picture('a.png').replace('</pic:blipFill>', '<a:srcRect b="25000"/></pic:blipFill>');
    const { notes } = await read(
      [paragraph(run('Full', set('color', 'FF0000')), set('jc', 'center')), paragraph(cropped)],
      { pictures: { 'a.png': PNG } },
    );
    expect(notes).toEqual(
      saying('A cropped picture near "Full"', 'Coloured text, such as "Full"', 'justified text, such as "Full"'),
    );
  });

  test('leaves the text as it is with all changes accepted', async () => {
    const body = [
      paragraph(`<w:moveFrom>${run('c')}</w:moveFrom>${run('a')}`, '<w:rPr><w:del/></w:rPr>'),
      paragraph(`<w:ins>${run('b')}</w:ins><w:moveTo>${run('c')}</w:moveTo>`),
      paragraph(run('d'), '<w:rPr><w:del/></w:rPr>'),
    ];
    expect(await read(body)).toEqual(clean('<p>abc</p><p>d</p>'));
  });

  test('is counted after ten of a kind', async () => {
    const { notes } = await read(
      Array.from({ length: 25 }, (_, n) => paragraph(run('a') + run(`b${n}`, '<w:vanish/>'))),
    );
    expect(notes).toHaveLength(10);
    expect(notes.at(-1)).toContain('The same goes for 15 more.');
  });

  test('is never a word without a note', async () => {
    const inline = fc.constantFrom(
      ...['', '<w:b/>', '<w:vanish/>', '<w:rFonts w:ascii="Consolas"/>'].map((properties) => run(' WORD ', properties)),
      ...['w:ins', 'w:del', 'w:smartTag', 'w:fldSimple', 'w:hyperlink', 'w:novelty', 'm:oMath'].map(
        (name) => `<${name}>${run(' WORD ')}</${name}>`,
      ),
      `<w:r><w:pict><w:txbxContent>${paragraph(run(' WORD '))}</w:txbxContent></w:pict></w:r>`,
    );
    const properties = fc.constantFrom(
      '',
      '<w:rPr><w:del/></w:rPr>',
      ...['Title', 'Quote', 'Caption', 'TOC2', 'Code'].map((id) => set('pStyle', id)),
    );
    const line = fc
      .tuple(fc.array(inline, { maxLength: 3 }), properties)
      .map(([runs, own]) => paragraph(runs.join(''), own));
    const block = fc.oneof(
      line,
      line.map((inner) => `<w:tbl><w:tr><w:tc>${inner}</w:tc></w:tr></w:tbl>`),
      line.map((inner) => `<w:sdt><w:sdtContent>${inner}</w:sdtContent></w:sdt>`),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(block, { maxLength: 3 }), async (blocks) => {
        const words: string[] = [];
        const body = [paragraph(run('WORD')), ...blocks]
          .join('')
          .replaceAll('WORD', () => `w${words.push(`w${words.length + 1}w`)}w`);
        const { html, notes } = await read(body);
        expect(`${html}${notes.join()}`.match(/w\d+w/g)?.toSorted()).toEqual(words.toSorted());
      }),
      { seed: 2718, numRuns: 100 },
    );
  });
});

describe('refuses', () => {
  const OLD_FORMAT = Buffer.from('d0cf11e0a1b11ae1', 'hex');

  /** Changes a field of the zip's record of the main part, at its offset in that record. */
  async function withRecord(offset: number, value: number, body = ['Text']): Promise<Buffer> {
    const file = await wordDocument(body);
    file.writeUInt32LE(value, file.lastIndexOf('word/document.xml') - 46 + offset);
    return file;
  }
  const [CHECKSUM, UNPACKED_SIZE] = [16, 24];
  const link = paragraph(`<w:hyperlink r:id="far">${run('a')}</w:hyperlink>`);

  test.each<[string, () => Buffer | Promise<Buffer>, RegExp]>([
    ['an empty file', () => Buffer.alloc(0), /file is empty\. Save/],
    ['a PDF', () => Buffer.from('%PDF-1.7'), /not a Word document\. Open it in Word/],
    ['another kind of zip', () => zipOf({ 'content.xml': '<a/>' }), /not a Word document/],
    [
      'a workbook',
      () => wordDocument('', { files: { 'word/document.xml': '<workbook><sheets/></workbook>' } }),
      /not a Word document/,
    ],
    ['an old .doc', () => OLD_FORMAT, /old Word format.*Save As/],
    [
      'a file with a password',
      () => Buffer.concat([OLD_FORMAT, Buffer.from('EncryptedPackage', 'utf16le')]),
      /password.*save a copy/,
    ],
    ['a file cut short', async () => (await wordDocument(['Text'])).subarray(0, 600), /damaged.*Copy it again/],
    ['a wrong checksum', () => withRecord(CHECKSUM, 1), /damaged/],
    [
      'XML cut short',
      () => wordDocument('', { files: { 'word/document.xml': '<w:document><w:body><w:p><w:r><w:t>a' } }),
      /damaged/,
    ],
    ['a mark with no footnote', () => wordDocument(paragraph('<w:r><w:footnoteReference w:id="4"/></w:r>')), /damaged/],
    ['a document with no text', () => wordDocument(['', ' ']), /no text or picture.*right file/],
    [
      'a document with only a chart',
      () => wordDocument(paragraph(`<w:r>${graphic('chart')}</w:r>`)),
      /no text or picture.*A chart/,
    ],
    ['a file past the limit', () => Buffer.alloc(DOCX_LIMITS.fileBytes + 1), /limit is 50 MB/],
    [
      'a zip bomb, by its stated size',
      () => withRecord(UNPACKED_SIZE, 2 ** 31),
      /unpacks to 2048.1 MB and the limit is 100 MB/,
    ],
    ['too much XML, by its stated size', () => withRecord(UNPACKED_SIZE, DOCX_LIMITS.xmlBytes), /more than 16 MB/],
    ['a zip bomb that understates its size', () => withRecord(UNPACKED_SIZE, 100, ['a'.repeat(1_000_000)]), /damaged/],
    ['deep nesting', () => wordDocument('<w:sdt>'.repeat(50_000)), /too deep/],
    ['too many elements', () => wordDocument('<w:p/>'.repeat(DOCX_LIMITS.xmlElements)), /too many paragraphs/],
    ['too much text', () => wordDocument(['a'.repeat(DOCX_LIMITS.htmlBytes)]), /text is more than 1 MB/],
    [
      'one long address used over and over',
      () => wordDocument(link.repeat(5000), { links: { far: 'a'.repeat(500_000) } }),
      /text is more than 1 MB/,
    ],
  ])('%s', async (_, file, message) => {
    const reading = readDocx(await file());
    await expect(reading).rejects.toThrow(Unreadable);
    await expect(reading).rejects.toThrow(message);
  });
});
