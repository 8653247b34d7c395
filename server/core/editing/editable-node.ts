// HTML as a node of the console's editor, but only where the editor would lose nothing of it.
import { isTag, isText, type ChildNode, type Element } from 'domhandler';
import { textContent } from 'domutils';
import { parseDocument } from 'htmlparser2';
import type { TextMark, TextNode } from '#shared/contracts/editing.ts';

const MARKS = new Map(
  Object.entries({
    a: 'link',
    b: 'bold',
    strong: 'bold',
    i: 'italic',
    em: 'italic',
    u: 'underline',
    s: 'strike',
    del: 'strike',
    sub: 'subscript',
    sup: 'superscript',
    mark: 'highlight',
    code: 'code',
  }),
);

class NotEditable extends Error {}

function refuse(): never {
  throw new NotEditable();
}

export const isInline = ({ name }: Element): boolean =>
  MARKS.has(name) || /^(?:br|img|span|kbd|abbr|small|q|cite|time|ins)$/.test(name);

/** What the editor has no control for, and writes back. */
const kept = (attributes: Record<string, string>): { kept: Record<string, string> | null } => ({
  kept: Object.keys(attributes).length > 0 ? attributes : null,
});

/** Core gives `tabindex` again to whatever scrolls. */
function bare(element: Element): Element {
  return Object.keys(element.attribs).some((name) => name !== 'tabindex') ? refuse() : element;
}

function inline(node: ChildNode, marks: TextMark[]): TextNode[] {
  if (isText(node)) return [{ type: 'text', text: node.data.replace(/[ \t\n]+/g, ' '), marks }];
  if (!isTag(node)) return refuse();
  if (node.name === 'br') return [{ type: 'hardBreak', marks }];
  if (node.name === 'img') {
    const { src = refuse(), alt = null, title = null, ...rest } = node.attribs;
    return [{ type: 'image', attrs: { src, alt, title, ...kept(rest) }, marks }];
  }
  const type = MARKS.get(node.name) ?? refuse();
  if (node.children.length === 0) refuse();
  let mark: TextMark = { type };
  if (type === 'link') {
    const { href = refuse(), ...rest } = node.attribs;
    mark = { type, attrs: { href, ...kept(rest) } };
  } else bare(node);
  const within = [...marks.filter((other) => other.type !== type), mark];
  return node.children.flatMap((child) => inline(child, within));
}

/** Without the white space that a browser would not show. */
function line(nodes: ChildNode[]): TextNode[] {
  const pieces = nodes.flatMap((node) => inline(node, []));
  for (const [index, piece] of pieces.entries()) {
    const [before, after] = [pieces[index - 1], pieces[index + 1]];
    if (piece.text === undefined) continue;
    if (!before || before.type === 'hardBreak' || before.text?.endsWith(' ')) piece.text = piece.text.replace(/^ /, '');
    if (!after || after.type === 'hardBreak') piece.text = piece.text.replace(/ $/, '');
  }
  return pieces.filter(({ text }) => text !== '');
}

function blocks(nodes: ChildNode[]): TextNode[] {
  const found: TextNode[] = [];
  let loose: ChildNode[] = [];
  function endLine(): void {
    const content = line(loose);
    if (content.length > 0) found.push({ type: 'paragraph', content });
    loose = [];
  }
  for (const node of nodes) {
    if (isTag(node) && !isInline(node)) {
      endLine();
      found.push(block(node));
    } else loose.push(node);
  }
  endLine();
  return found;
}

function filled(element: Element): TextNode[] {
  const content = blocks(element.children);
  return content.length > 0 ? content : [{ type: 'paragraph' }];
}

function parts({ children }: Element, names: RegExp): Element[] {
  const shown = children.filter((child) => !isText(child) || child.data.trim() !== '');
  return shown.length > 0
    ? shown.map((child) => (isTag(child) && names.test(child.name) ? child : refuse()))
    : refuse();
}

function items(list: Element): TextNode[] {
  return parts(list, /^li$/).map((item) => {
    const content = filled(bare(item));
    return content[0]?.type === 'paragraph' ? { type: 'listItem', content } : refuse();
  });
}

function cell(element: Element): TextNode {
  const { colspan = '1', rowspan = '1', ...rest } = element.attribs;
  if (!/^[1-9]\d?$/.test(colspan) || !/^[1-9]\d?$/.test(rowspan)) refuse();
  const attrs = { colspan: Number(colspan), rowspan: Number(rowspan), ...kept(rest) };
  return { type: element.name === 'th' ? 'tableHeader' : 'tableCell', attrs, content: filled(element) };
}

function table(element: Element): TextNode {
  const rows = parts(bare(element), /^(?:thead|tbody|tr)$/)
    .flatMap((part) => (part.name === 'tr' ? part : parts(bare(part), /^tr$/)))
    .map((row) => parts(bare(row), /^t[hd]$/).map(cell));
  // The editor would fill out a ragged table by itself.
  const widths = rows.map(() => 0);
  for (const [index, row] of rows.entries())
    for (const { attrs } of row)
      for (let down = index; down < index + Number(attrs?.rowspan); down++)
        widths[down] = (widths[down] ?? refuse()) + Number(attrs?.colspan);
  if (new Set(widths).size > 1) refuse();
  return { type: 'table', content: rows.map((content) => ({ type: 'tableRow', content })) };
}

function codeBlock(element: Element): TextNode {
  const [first] = bare(element).children;
  const code = first && isTag(first) && first.name === 'code' && element.children.length === 1 ? first : element;
  if (!code.children.every(isText)) refuse();
  const text = textContent(code).replace(/\n$/, '');
  const language = /^language-([\w+#-]+)$/.exec(code.attribs.class ?? '')?.[1] ?? null;
  return { type: 'codeBlock', attrs: { language }, content: text ? [{ type: 'text', text }] : [] };
}

function block(element: Element): TextNode {
  const { name, attribs, children } = element;
  if (/^h[1-6]$/.test(name))
    return { type: 'heading', attrs: { level: Number(name[1]), ...kept(attribs) }, content: line(children) };
  switch (name) {
    case 'p':
      return { type: 'paragraph', content: line(bare(element).children) };
    case 'blockquote':
      return { type: 'blockquote', content: filled(bare(element)) };
    case 'ul':
      return { type: 'bulletList', content: items(bare(element)) };
    case 'ol': {
      const { start = '1', ...rest } = attribs;
      if (!/^\d{1,8}$/.test(start)) refuse();
      return { type: 'orderedList', attrs: { start: Number(start), ...kept(rest) }, content: items(element) };
    }
    case 'pre':
      return codeBlock(element);
    case 'hr':
      return bare(element) && { type: 'horizontalRule' };
    case 'table':
      return table(element);
    default:
      return refuse();
  }
}

export function editableNode(html: string): TextNode | undefined {
  try {
    const [node, ...more] = blocks(parseDocument(html).children);
    return more.length > 0 ? undefined : node;
  } catch (error) {
    if (error instanceof NotEditable) return undefined;
    throw error;
  }
}
