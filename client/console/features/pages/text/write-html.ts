// The editor's nodes as a source's HTML. It needs no DOM, and writes no blank line, which would end it within Markdown.
import type { TextMark, TextNode } from '#shared/contracts/editing.ts';

export const TAGS: Record<string, string> = {
  link: 'a',
  bold: 'strong',
  italic: 'em',
  underline: 'u',
  strike: 's',
  highlight: 'mark',
  subscript: 'sub',
  superscript: 'sup',
  code: 'code',
  paragraph: 'p',
  blockquote: 'blockquote',
  bulletList: 'ul',
  orderedList: 'ol',
  listItem: 'li',
  table: 'table',
  tableRow: 'tr',
  tableHeader: 'th',
  tableCell: 'td',
  image: 'img',
  hardBreak: 'br',
  horizontalRule: 'hr',
};

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('[^', '&#91;^');
export const withoutBlankLines = (html: string): string => html.replace(/\n(?=[ \t]*\n)/g, '&#10;');

/** Empty for one that is not set. */
export function attribute({ attrs }: TextMark, name: string): string {
  const value = attrs?.[name];
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function keptOf({ attrs }: TextMark): [string, string][] {
  const kept = attrs?.kept;
  return kept && typeof kept === 'object' ? Object.entries(kept).map(([name, value]) => [name, String(value)]) : [];
}

export function openingTag(node: TextMark, tag = TAGS[node.type] ?? ''): string {
  const own = ['href', 'src', 'alt', 'title', 'start', 'colspan', 'rowspan']
    .map((name) => [name, attribute(node, name)] as const)
    .filter(([name, value]) => value !== '' && !(value === '1' && /start|span/.test(name)));
  const written = [...own, ...keptOf(node)].map(
    ([name, value]) => ` ${name}="${escaped(value).replaceAll('"', '&quot;')}"`,
  );
  return `<${tag}${written.join('')}>`;
}

export type Run = { mark: TextMark; nodes: TextNode[] } | { leaf: TextNode };

const isSame = (a: TextMark, b: TextMark): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Gathers neighbours under the mark that they share for longest, and takes it off them. Code goes innermost. */
export function runsOf(nodes: TextNode[]): Run[] {
  const runs: Run[] = [];
  for (let start = 0, node = nodes[0]; node; node = nodes[start]) {
    const marks = node.marks ?? [];
    const [longest] = marks
      .filter(({ type }) => type !== 'code' || marks.length === 1)
      .map((mark) => {
        let end = start + 1;
        while (nodes[end]?.marks?.some((other) => isSame(other, mark))) end++;
        return { mark, end };
      })
      .toSorted((a, b) => b.end - a.end);
    const within = (each: TextNode): TextNode => ({
      ...each,
      marks: each.marks?.filter(({ type }) => type !== longest?.mark.type) ?? [],
    });
    runs.push(longest ? { mark: longest.mark, nodes: nodes.slice(start, longest.end).map(within) } : { leaf: node });
    start = longest?.end ?? start + 1;
  }
  return runs;
}

function inline(nodes: TextNode[]): string {
  return runsOf(nodes)
    .map((run) => {
      if ('mark' in run) return `${openingTag(run.mark)}${inline(run.nodes)}</${TAGS[run.mark.type]}>`;
      return run.leaf.text === undefined ? openingTag(run.leaf) : escaped(run.leaf.text);
    })
    .join('');
}

export const plainText = ({ text, content = [] }: TextNode): string => text ?? content.map(plainText).join('');

export function writeHtml(node: TextNode): string {
  const { type, content = [] } = node;
  const tag = type === 'heading' ? `h${attribute(node, 'level')}` : TAGS[type];
  const around = (inner: string): string => `${openingTag(node, tag)}${inner}</${tag}>`;
  if (type === 'locked') return attribute(node, attribute(node, 'format') === 'html' ? 'text' : 'html');
  if (type === 'horizontalRule') return openingTag(node);
  if (type === 'paragraph' || type === 'heading') return content.length > 0 ? around(inline(content)) : '';
  if (type === 'codeBlock') {
    const language = attribute(node, 'language');
    const code = `<code${language && ` class="language-${escaped(language)}"`}>`;
    return withoutBlankLines(`<pre>${code}${escaped(plainText(node))}\n</code></pre>`);
  }
  const [first, ...rest] = content;
  const isCompact =
    /^(?:listItem|tableCell|tableHeader)$/.test(type) && rest.every((each) => each.type.endsWith('List'));
  if (isCompact && first?.type === 'paragraph')
    return around(inline(first.content ?? []) + rest.map(writeHtml).join(''));
  return around(`\n${content.map(writeHtml).filter(Boolean).join('\n')}\n`);
}
