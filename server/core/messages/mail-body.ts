// Turns a compiled text into the two parts of a mail, which has no style sheet and no site around it.
import { isTag, isText, Text, type ChildNode, type Element } from 'domhandler';
import { findAll, replaceElement, textContent } from 'domutils';
import { quoted, type Remark } from '../content/problem.ts';
import type { Compiled } from '../content/text/compile.ts';
import { fillIn } from '../content/text/fill-in.ts';
import { parseWithinLimits } from '../content/text/limits.ts';
import { writeHtml } from '../content/text/write-html.ts';
import { ACCENT, MUTED, SURFACE } from '../mail/write-letter.ts';

export type MailBody = { html: string; text: string };

const SPACED = 'margin:0 0 12px';
const CELL = 'padding:6px 10px;border:1px solid #dde4ec';
const STYLES: Partial<Record<string, string>> = {
  p: SPACED,
  h2: 'margin:20px 0 8px;font-size:19px;line-height:1.3',
  h3: 'margin:16px 0 8px;font-size:17px;line-height:1.3',
  ul: `${SPACED};padding-left:24px`,
  ol: `${SPACED};padding-left:24px`,
  a: `color:${ACCENT}`,
  blockquote: `${SPACED};padding-left:16px;border-left:3px solid #dde4ec;color:${MUTED}`,
  pre: `${SPACED};padding:12px;background:${SURFACE};font-size:14px;white-space:pre-wrap`,
  table: `${SPACED};border-collapse:collapse`,
  th: CELL,
  td: CELL,
  img: 'max-width:100%;height:auto',
};
const BLOCKS = /^(?:p|h\d|div|ul|ol|dl|dt|dd|table|figure|figcaption|details|summary|address)$/;
const IS_ONLINE = /^(?:https:\/\/|\/)/i;

const indented = (text: string, mark: string): string => text.replaceAll('\n', `\n${mark}`);
const tidied = (text: string): string => text.replace(/ *\n(?: *\n)+(?: (?! ))?/g, '\n\n').trim();

function plainElement(node: Element): string {
  const { name, attribs, parent } = node;
  if (name === 'pre') return `\n\n    ${indented(textContent(node).trimEnd(), '    ')}\n\n`;
  const inner = node.children.map(plain).join('');
  switch (name) {
    case 'br':
      return '\n';
    case 'hr':
      return '\n\n* * *\n\n';
    case 'img':
      return attribs.alt ? `[${attribs.alt}]` : '';
    case 'a': {
      const address = attribs.href?.replace(/^(?:mailto|tel):/, '');
      if (!address) return inner;
      return address.replace(/\/$/, '') === inner.trim().replace(/\/$/, '') ? inner : `${inner} <${address}>`;
    }
    case 'li': {
      const list = parent && isTag(parent) && parent.name === 'ol' ? parent : undefined;
      const mark = list ? `${Number(list.attribs.start ?? 1) + list.children.filter(isTag).indexOf(node)}. ` : '- ';
      return `${mark}${indented(tidied(inner).replaceAll('\n\n', '\n'), ' '.repeat(mark.length))}\n`;
    }
    case 'tr':
      return `${node.children
        .filter(isTag)
        .map((cell) => tidied(plain(cell)))
        .join(' | ')}\n`;
    case 'blockquote':
      return `\n\n> ${indented(tidied(inner), '> ')}\n\n`;
    default:
      return BLOCKS.test(name) ? `\n\n${inner}\n\n` : inner;
  }
}

function plain(node: ChildNode): string {
  if (isTag(node)) return plainElement(node);
  if (!isText(node)) return '';
  const isAfterBreak = node.prev && isTag(node.prev) && node.prev.name === 'br';
  const isLayout = /^\s*\n\s*$/.test(node.data) && !(node.parent && isTag(node.parent) && node.parent.name === 'p');
  if (isLayout) return '';
  return (isAfterBreak ? node.data.trimStart() : node.data).replace(/\s+/g, ' ');
}

/** `base` is the event's page, against which a link within the site is completed. */
export function toMailBody(compiled: Compiled, base: string): { body: MailBody; notes: Remark[] } {
  const notes = [...compiled.notes];
  const parts = compiled.parts.map((part) => {
    if (typeof part === 'string' || IS_ONLINE.test(part.reference)) return part;
    const message = `${quoted(part.reference)} is left out, since a message carries no files. Put it on the site, and give its https:// address.`;
    notes.push({ line: part.line, message });
    return part.kind === 'picture' ? '' : '<a>';
  });
  const document = parseWithinLimits(fillIn({ ...compiled, parts }, {}).html);
  const absolute = (address: string): string | undefined =>
    URL.canParse(address, base) ? new URL(address, base).href : undefined;

  for (const node of findAll(() => true, document.children)) {
    const { href, src = '', alt = '', start, colspan, rowspan, align } = node.attribs;
    if (node.name === 'img' && !IS_ONLINE.test(src)) {
      notes.push({ message: 'A pasted picture is left out. Put it on the site, and give its https:// address.' });
      replaceElement(node, new Text(alt));
      continue;
    }
    const link = href === undefined || href.startsWith('#') ? undefined : absolute(href);
    const style = node.name === 'a' && !link ? undefined : STYLES[node.name];
    const kept = { href: link, ...(src && { src: absolute(src), alt }), start, colspan, rowspan, align, style };
    node.attribs = Object.fromEntries(
      Object.entries(kept).filter((entry): entry is [string, string] => entry[1] !== undefined),
    );
  }
  const html = writeHtml(document, new Map())
    .filter((part) => typeof part === 'string')
    .join('');
  return { body: { html, text: tidied(document.children.map(plain).join('')) }, notes };
}
