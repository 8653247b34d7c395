import { buffer } from 'node:stream/consumers';
import { escapeUTF8 } from 'entities';
import { ZipFile } from 'yazl';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006';
const DRAWING = 'http://schemas.openxmlformats.org/drawingml/2006';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const NAMESPACES = Object.entries({
  w: 'http://schemas.openxmlformats.org/wordprocessingml/2006/main',
  w14: 'http://schemas.microsoft.com/office/word/2010/wordml',
  wps: 'http://schemas.microsoft.com/office/word/2010/wordprocessingShape',
  mc: 'http://schemas.openxmlformats.org/markup-compatibility/2006',
  r: `${OFFICE}/relationships`,
  m: `${OFFICE}/math`,
  wp: `${DRAWING}/wordprocessingDrawing`,
  a: `${DRAWING}/main`,
  pic: `${DRAWING}/picture`,
  v: 'urn:schemas-microsoft-com:vml',
  o: 'urn:schemas-microsoft-com:office:office',
})
  .map(([prefix, uri]) => `xmlns:${prefix}="${uri}"`)
  .join(' ');
const EMU_PER_PIXEL = 9525;

const PART_ROOTS = {
  styles: 'styles',
  numbering: 'numbering',
  footnotes: 'footnotes',
  endnotes: 'endnotes',
  comments: 'comments',
  header: 'hdr',
  footer: 'ftr',
} as const;

/** Each part is the XML inside its root element. */
export type WordParts = Partial<Record<keyof typeof PART_ROOTS, string>> & {
  /** By file name, which is also the id that `picture` takes. */
  pictures?: Record<string, Buffer>;
  /** Addresses outside the file, by relationship id. */
  links?: Record<string, string>;
  /** Further entries of the zip, by path. */
  files?: Record<string, Buffer | string>;
};

/** A line break in `text` becomes Word's own. `properties` is XML, such as `<w:b/>`. */
export function run(text: string, properties = ''): string {
  const lines = text.split('\n').map((line) => `<w:t xml:space="preserve">${escapeUTF8(line)}</w:t>`);
  return `<w:r><w:rPr>${properties}</w:rPr>${lines.join('<w:br/>')}</w:r>`;
}

export function paragraph(runs: string, properties = ''): string {
  return `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;
}

/** A run that shows one of the document's `pictures`, `width` pixels wide. */
export function picture(name: string, { alt = '', width = 320 } = {}): string {
  return (
    `<w:r><w:drawing><wp:inline><wp:extent cx="${width * EMU_PER_PIXEL}" cy="${width * EMU_PER_PIXEL}"/>` +
    `<wp:docPr id="1" name="Picture 1" descr="${escapeUTF8(alt)}"/>` +
    `<a:graphic><a:graphicData uri="${DRAWING}/picture"><pic:pic><pic:blipFill><a:blip r:embed="${name}"/>` +
    '</pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>'
  );
}

export function zipOf(files: Record<string, Buffer | string>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

const part = (root: string, xml: string): string =>
  `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<w:${root} ${NAMESPACES}>${xml}</w:${root}>`;

const relationship = (id: string, type: string, target: string, mode = 'Internal'): string =>
  `<Relationship Id="${id}" Type="${OFFICE}/relationships/${type}" Target="${escapeUTF8(target)}" TargetMode="${mode}"/>`;

const relationships = (all: string[]): string =>
  `<Relationships xmlns="${PACKAGE}/relationships">${all.join('')}</Relationships>`;

/** A .docx. `body` is its XML, or a list of paragraphs, each of them plain text or XML that starts with `<w:`. */
export function wordDocument(body: string | string[], parts: WordParts = {}): Promise<Buffer> {
  const { pictures = {}, links = {}, files = {}, ...xmlParts } = parts;
  const roots: Record<string, string> = PART_ROOTS;
  const blocks = Array.isArray(body)
    ? body.map((text) => (text.startsWith('<w:') ? text : paragraph(run(text))))
    : [body];
  return zipOf({
    '[Content_Types].xml':
      `<Types xmlns="${PACKAGE}/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      '<Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>' +
      '</Types>',
    '_rels/.rels': relationships([relationship('document', 'officeDocument', 'word/document.xml')]),
    'word/document.xml': part('document', `<w:body>${blocks.join('')}</w:body>`),
    'word/_rels/document.xml.rels': relationships([
      ...Object.keys(xmlParts).map((name) => relationship(name, name, `${name}.xml`)),
      ...Object.keys(pictures).map((name) => relationship(name, 'image', `media/${name}`)),
      ...Object.entries(links).map(([id, address]) => relationship(id, 'hyperlink', address, 'External')),
    ]),
    ...Object.fromEntries(
      Object.entries(xmlParts).map(([name, xml]) => [`word/${name}.xml`, part(roots[name] ?? name, xml)]),
    ),
    ...Object.fromEntries(Object.entries(pictures).map(([name, bytes]) => [`word/media/${name}`, bytes])),
    ...files,
  });
}
