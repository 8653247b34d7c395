// The editor's nodes as core reads Markdown. What Markdown cannot say beyond doubt is written as HTML within it.
import type { TextMark, TextNode } from '#shared/contracts/editing.ts';
import { attribute, keptOf, openingTag, plainText, runsOf, TAGS, withoutBlankLines, writeHtml } from './write-html.ts';

const DELIMITERS: Partial<Record<string, string>> = { bold: '**', italic: '*', strike: '~~' };
const RULES: Partial<Record<string, string>> = { left: ':--', center: ':-:', right: '--:' };
const PLAIN_ADDRESS = /^[^\s<>()\\|"`]+$/;

const escaped = (text: string): string =>
  text.replace(/[\\`*[\]<~|]|&(?=#?\w+;)|!$|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');

function marked(mark: TextMark, nodes: TextNode[], [before, after]: [string, string]): string {
  const text = nodes.map(plainText).join('');
  const isPlain = nodes.every((node) => node.text !== undefined && !node.marks?.length);
  if (mark.type === 'code' && isPlain && /^(?! )[^`|]+(?<! )$/.test(text) && !before.endsWith('`'))
    return `\`${text}\``;
  const inner = inline(nodes, '<br>');
  const href = attribute(mark, 'href');
  if (mark.type === 'link' && keptOf(mark).length === 0 && PLAIN_ADDRESS.test(href) && !inner.startsWith('^'))
    return `[${inner}](${href})`;
  const delimiter = DELIMITERS[mark.type];
  // Whether a delimiter counts depends on what is on either side of it.
  const isClear =
    /^[\p{L}\p{N}][^*~]*(?<=[\p{L}\p{N}])$/u.test(inner) ||
    (/^[\p{L}\p{N}][^*~]*[.:!?]$/u.test(inner) && after === ' ');
  if (delimiter && isClear && !/[*~_\\]$/.test(before) && !/[*~_]/.test(after)) return delimiter + inner + delimiter;
  return `${openingTag(mark)}${inner}</${TAGS[mark.type]}>`;
}

function picture(node: TextNode): string {
  const [src, alt] = [attribute(node, 'src'), attribute(node, 'alt')];
  const isPlain = keptOf(node).length === 0 && !attribute(node, 'title') && PLAIN_ADDRESS.test(src);
  return isPlain && alt === escaped(alt) && !alt.startsWith('^') ? `![${alt}](${src})` : openingTag(node);
}

function inline(nodes: TextNode[], lineBreak: string): string {
  const runs = runsOf(nodes);
  let written = '';
  for (const [index, run] of runs.entries()) {
    const next = runs[index + 1];
    const after = next && 'leaf' in next ? (next.leaf.text?.[0] ?? '') : '';
    if ('mark' in run) written += marked(run.mark, run.nodes, [written, after]);
    else if (run.leaf.type === 'image') written += picture(run.leaf);
    else if (run.leaf.type === 'hardBreak') written += /[\p{L}\p{N}]/u.test(after) ? lineBreak : '<br>';
    else written += escaped(run.leaf.text ?? '');
  }
  return written;
}

/** Undefined for a line that is one tag, which would begin a block of HTML. */
function paragraph({ content = [] }: TextNode): string | undefined {
  const written = inline(content, '\\\n').trim();
  if (/^<[^<>]*>$/.test(written)) return undefined;
  return written.replace(/^[#>+=-]/gm, '\\$&').replace(/^(\d+)([.)])(?=\s|$)/gm, '$1\\$2');
}

const indented = (text: string, first: string, others: string): string =>
  text
    .split('\n')
    .map((line, index) => (index === 0 ? first + line : line && others + line))
    .join('\n');

/** Such as a bullet with nothing typed after it. */
const isEmpty = ({ type, content = [] }: TextNode): boolean =>
  /^(?:paragraph|listItem)$/.test(type) && content.every(isEmpty);
const filledIn = ({ content = [] }: TextNode): TextNode[] => content.filter((node) => !isEmpty(node));

/** Undefined if any of them needs HTML, or two lists would run together. */
function blocks(nodes: TextNode[], gap: string): string | undefined {
  const written = nodes.map((node, index) =>
    node.type.endsWith('List') && nodes[index - 1]?.type === node.type ? undefined : block(node),
  );
  return written.every(Boolean) ? written.join(gap) : undefined;
}

function list(node: TextNode): string | undefined {
  const items = filledIn(node).map(filledIn);
  const followsClosely = (each: TextNode): boolean =>
    each.type === 'bulletList' || (each.type === 'orderedList' && attribute(each, 'start') === '1');
  const gap = items.every(([, ...rest]) => rest.length <= 1 && rest.every(followsClosely)) ? '\n' : '\n\n';
  const written = items.map((content, index) => {
    const marker = node.type === 'bulletList' ? '- ' : `${Number(attribute(node, 'start') || 1) + index}. `;
    const text = blocks(content, gap);
    return text && indented(text, marker, ' '.repeat(marker.length));
  });
  return written.every(Boolean) ? written.join(gap) : undefined;
}

function table({ content = [] }: TextNode): string | undefined {
  const rows = content.map((row) => row.content ?? []);
  const alignOf = (cell: TextNode): string => Object.fromEntries(keptOf(cell)).align ?? '';
  const fits = (cell: TextNode, row: number): boolean =>
    cell.type === (row === 0 ? 'tableHeader' : 'tableCell') &&
    /^<t[hd](?: align="(?:left|center|right)")?>$/.test(openingTag(cell)) &&
    cell.content?.length === 1 &&
    cell.content[0]?.type === 'paragraph';
  if (!rows.every((cells, row) => cells.every((cell) => fits(cell, row)))) return undefined;
  const [head = [], ...body] = rows.map((cells) =>
    cells.map((cell) => inline(cell.content?.[0]?.content ?? [], '<br>').trim()),
  );
  const rule = (rows[0] ?? []).map((cell) => RULES[alignOf(cell)] ?? '---');
  return [head, rule, ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function block(node: TextNode): string | undefined {
  const { type, content = [] } = node;
  if (keptOf(node).length > 0) return undefined;
  switch (type) {
    case 'paragraph':
      return paragraph(node);
    case 'heading': {
      const words = inline(content, '<br>').trim();
      return words.endsWith('#') ? undefined : words && `${'#'.repeat(Number(attribute(node, 'level')))} ${words}`;
    }
    case 'blockquote':
      return blocks(filledIn(node), '\n\n')?.replace(/^/gm, '> ');
    case 'bulletList':
    case 'orderedList':
      return list(node);
    case 'codeBlock': {
      const code = plainText(node);
      const fence = '`'.repeat(Math.max(3, ...(code.match(/`+/g) ?? []).map(({ length }) => length + 1)));
      return `${fence}${attribute(node, 'language')}\n${code}\n${fence}`;
    }
    case 'horizontalRule':
      return '***';
    case 'table':
      return table(node);
    case 'locked':
      return attribute(node, 'format') === 'markdown' ? attribute(node, 'text') : undefined;
    default:
      return undefined;
  }
}

export function writeMarkdown(node: TextNode): string {
  return block(node) ?? withoutBlankLines(writeHtml(node));
}
