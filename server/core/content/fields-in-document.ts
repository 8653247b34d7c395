// In Word or Google Docs there is no above the text, so the fields are typed as its first paragraphs.
import { Parser } from 'htmlparser2';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { FENCE, FIELD_LINE, readEntries, type FrontMatter, type ShapeOf } from './front-matter.ts';

const MOST_PARAGRAPHS = 200;
const MOST_TAGS = 5000;
const PARAGRAPH = /^(?:p|h\d|hr|li|pre|table)$/;

type Paragraph = { start: number; end: number; lines: string[]; isPlain: boolean };

function firstParagraphs(html: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let open: (Paragraph & { name: string }) | undefined;
  let tags = 0;
  const parser: Parser = new Parser({
    onopentag(name) {
      if (++tags > MOST_TAGS || paragraphs.length > MOST_PARAGRAPHS) parser.pause();
      if (name === 'br') open?.lines.push('');
      else if (open && name === 'img') open.isPlain = false;
      else if (!open && PARAGRAPH.test(name)) {
        const lines = [name === 'hr' ? '---' : ''];
        open = { name, start: parser.startIndex, end: 0, lines, isPlain: /^[ph]/.test(name) };
      }
    },
    ontext(text) {
      open?.lines.push(`${open.lines.pop()}${text}`);
    },
    onclosetag(name, isImplied) {
      if (name !== open?.name) return;
      paragraphs.push({ ...open, end: isImplied && name !== 'hr' ? parser.startIndex : parser.endIndex + 1 });
      open = undefined;
    },
  });
  parser.end(html);
  return paragraphs;
}

/**
 * Undefined when the document does not begin with a field. The lines of --- may be missing, since Word turns them into
 * borders. `isMeant` says whether a name is a field's, or a slip for one. The text keeps its line numbers.
 */
export function takeFields(
  html: string,
  shapeOf: ShapeOf,
  isMeant: (key: string) => boolean,
): (FrontMatter & { body: string }) | undefined {
  const taken: Paragraph[] = [];
  const written: string[] = [];
  const names = new Set<string>();
  for (const paragraph of firstParagraphs(html)) {
    const lines = paragraph.lines.map(cleanLine).filter(Boolean);
    const fields = lines.filter((line) => !FENCE.test(line));
    const keys = fields.map((line) => FIELD_LINE.exec(line)?.[1]?.toLowerCase());
    if (!paragraph.isPlain || !keys.every((key) => key !== undefined && isMeant(key) && !names.has(key))) break;
    taken.push(paragraph);
    written.push(...fields);
    for (const key of keys) names.add(key ?? '');
    if (written.length > 0 && FENCE.test(lines.at(-1) ?? '')) break;
  }
  if (!written.some((line) => shapeOf(FIELD_LINE.exec(line)?.[1] ?? ''))) return undefined;

  let body = '';
  let copied = 0;
  for (const { start, end } of taken) {
    body += html.slice(copied, start) + html.slice(start, end).replace(/[^\n]/g, '');
    copied = end;
  }
  const { entries, problems } = readEntries(written, 1, shapeOf);
  return {
    entries: entries.map((entry) => ({ ...entry, line: undefined })),
    problems,
    body: body + html.slice(copied),
  };
}
