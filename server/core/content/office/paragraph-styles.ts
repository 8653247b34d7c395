// Gives a paragraph the tag that its named style stands for.
import { isTag, type ChildNode, type Document, type Element, type ParentNode } from 'domhandler';
import { element } from '../text/tree.ts';
import type { Styles } from './cascade.ts';
import { eachElement, elementsIn, hasClass, holding, isBlank, named, rearrange, runsOf, wordsOf } from './nodes.ts';

/** Docs pastes a title as a paragraph of this size, with nothing else to tell it by. */
const DOCS_TITLE_SIZE = '26pt';

function styleName(paragraph: Element): string {
  const inWordOnline = elementsIn(paragraph, /^span$/).find(({ attribs }) => 'data-ccp-parastyle' in attribs);
  const name = inWordOnline?.attribs['data-ccp-parastyle'] ?? paragraph.attribs.class ?? '';
  const last = inWordOnline ? name : (name.split(/\s+/).at(-1) ?? '');
  return last.replace(/^Mso|CxSp\w+$|-western$|[ -]/g, '').toLowerCase();
}

function tagFor(paragraph: Element, styles: Styles): string {
  const { role, 'aria-level': level } = paragraph.attribs;
  const name = styleName(paragraph);
  const heading = role === 'heading' ? (level ?? '2') : /^heading(\d)$/.exec(name)?.[1];
  if (heading) return /^[1-6]$/.test(heading) ? `h${heading}` : 'h6';
  if (name === 'title' || hasClass(paragraph, /^title$/)) return 'h1';
  if (name === 'tocheading') return 'h2';
  if (/^(?:(?:intense)?quote|blocktext|quotations)$/.test(name)) return 'blockquote';
  if (/^(?:image|table)?caption$/.test(name)) return 'figcaption';
  const parts = paragraph.children.filter((child) => !isBlank(child));
  const isTitleSized = (part: ChildNode): boolean =>
    isTag(part) && styles.of(part)['font-size'] === DOCS_TITLE_SIZE && wordsOf(part).trim() !== '';
  return parts.length > 0 && parts.every(isTitleSized) ? 'h1' : 'p';
}

export function applyParagraphStyles(document: Document, styles: Styles): void {
  eachElement(document, (node) => {
    if (node.name === 'p') node.name = tagFor(node, styles);
    // Word places a text box or a floating picture with a table.
    if (styles.of(node)['mso-ignore'] !== 'vglayout') return;
    for (const table of node.children.flatMap((child) => named(child, /^(?:table|span)$/) ?? [])) unlayout(table);
  });
}

function unlayout(node: Element): void {
  if (node.name !== 'span') node.name = 'div';
  for (const child of node.children) {
    const part = named(child, node.name === 'span' ? /^table$/ : /^(?:tbody|tr|td)$/);
    if (part) unlayout(part);
  }
}

function joinQuotes({ children }: ParentNode): ChildNode[] {
  const isBare = (node: ChildNode): boolean => {
    const quote = named(node, /^blockquote$/);
    return (
      quote !== undefined && !quote.children.some((child) => named(child, /^(?:p|[uo]l|h\d|pre|table|blockquote)$/))
    );
  };
  return runsOf(children, isBare).flatMap(({ belongs, members }) => {
    if (!belongs) return members;
    for (const paragraph of members.filter(isTag)) paragraph.name = 'p';
    return holding(element('blockquote', {}), members);
  });
}

function isPictureAlone(node: ChildNode | undefined): node is Element {
  const paragraph = named(node, /^p$/);
  return paragraph !== undefined && wordsOf(paragraph).trim() === '' && elementsIn(paragraph, /^img$/).length > 0;
}

function attachCaptions(parent: ParentNode): ChildNode[] {
  if (named(parent, /^figure$/)) return parent.children;
  const uncaptioned = (node: ChildNode | undefined): Element | undefined => {
    const table = named(node, /^table$/);
    return table && !named(table.children[0], /^caption$/) ? table : undefined;
  };
  const arranged: ChildNode[] = [];
  for (const [index, node] of parent.children.entries()) {
    const [caption, before] = [named(node, /^figcaption$/), arranged.at(-1)];
    const table = caption && (uncaptioned(parent.children[index + 1]) ?? uncaptioned(before));
    if (caption && isPictureAlone(before)) {
      before.name = 'figure';
      holding(before, [...before.children, caption]);
    } else if (caption && table) {
      caption.name = 'caption';
      holding(table, [caption, ...table.children]);
    } else {
      if (caption) caption.name = 'p';
      arranged.push(node);
    }
  }
  return arranged;
}

/** Joins quoted paragraphs, and puts each caption with its picture or table. */
export function groupStyledParagraphs(document: Document): void {
  rearrange(document, attachCaptions, /^figcaption$/);
  rearrange(document, joinQuotes, /^blockquote$/);
}
