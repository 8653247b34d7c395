// Takes out the boxes, empty paragraphs and runs of spaces with which office text is laid out.
import { isTag, isText, type ChildNode, type Document, type Element, type ParentNode } from 'domhandler';
import { element, replaceElements, setChildren } from '../text/tree.ts';
import { elementsIn, holding, isBlank, isBlock, named, rearrange, runsOf } from './nodes.ts';

const TEXT_BLOCK = /^(?:p|h[1-6]|blockquote|figcaption)$/;
const isAnchor = ({ attribs }: Element): boolean => 'id' in attribs || 'name' in attribs;

function isBox(node: ChildNode): node is Element & { name: 'div' | 'p' } {
  return isTag(node) && (node.name === 'div' || (node.name === 'p' && node.children.some(isBlock)));
}

/** Words that lie loose in a box become a paragraph. */
function unboxed(nodes: ChildNode[], all: ChildNode[] = []): ChildNode[] {
  for (const node of nodes) {
    if (!isBox(node)) {
      all.push(node);
      continue;
    }
    const { id } = node.attribs;
    if (id !== undefined) all.push(element('a', { id }));
    for (const { belongs, members } of runsOf(node.children, isBlock)) {
      unboxed(belongs || members.every(isBlank) ? members : [holding(element('p', {}), members)], all);
    }
  }
  return all;
}

export function unwrapBoxes(document: Document): void {
  rearrange(document, ({ children }) => unboxed(children), /^(?:div|p)$/);
}

function joinTexts({ children }: ParentNode): ChildNode[] {
  return runsOf(children, isText).flatMap(({ belongs, members }) => {
    const [first] = members;
    if (!belongs || !first || !isText(first)) return members;
    const text = members.map((one) => (isText(one) ? one.data : '')).join('');
    // One no-break space is meant, as in "Rp 5". More are there to push words along.
    first.data = text.replace(/[ \t\u00a0]{2,}|\t/g, ' ');
    return first;
  });
}

/** Takes spaces and line breaks off one end of a line. */
function trimmed(nodes: ChildNode[], end: 'start' | 'end'): ChildNode[] {
  let isAtEdge = true;
  const kept = (end === 'start' ? nodes : nodes.toReversed()).filter((node) => {
    if (!isAtEdge) return true;
    if (isText(node)) node.data = end === 'start' ? node.data.trimStart() : node.data.trimEnd();
    else if (isTag(node)) setChildren(node, trimmed(node.children, end));
    isAtEdge = isBlank(node);
    return !isAtEdge || (isTag(node) && (isAnchor(node) || node.children.length > 0));
  });
  return end === 'start' ? kept : kept.toReversed();
}

function trimLines(parent: ParentNode): ChildNode[] {
  for (const node of parent.children) {
    if (!isText(node)) continue;
    if (named(node.prev, /^br$/)) node.data = node.data.trimStart();
    if (named(node.next, /^br$/)) node.data = node.data.trimEnd();
  }
  if (isTag(parent) && !isBlock(parent)) return parent.children;
  return runsOf(parent.children, isBlock).flatMap(({ belongs, members }) =>
    belongs ? members : trimmed(trimmed(members, 'start'), 'end'),
  );
}

/** A bookmark between blocks marks the next of them. */
function attachAnchors({ children }: ParentNode): ChildNode[] {
  return children.filter((node) => {
    const [anchor, block] = [named(node, /^a$/), named(node.next, /^(?:p|h[1-6]|table)$/)];
    const id = anchor?.attribs.id ?? anchor?.attribs.name;
    if (id === undefined || anchor?.children.length !== 0 || !block || isAnchor(block)) return true;
    block.attribs.id = id;
    return false;
  });
}

export function removeSpacers(document: Document): void {
  replaceElements(document, (node) => {
    if (!TEXT_BLOCK.test(node.name) || !isBlank(node)) return undefined;
    // A link may lead to the empty paragraph.
    const anchors = [node, ...elementsIn(node, /./)].filter(isAnchor);
    return anchors.map(({ attribs }) => element('a', { id: attribs.id ?? attribs.name ?? '' }));
  });
  rearrange(document, joinTexts);
  rearrange(document, trimLines);
  rearrange(document, attachAnchors, /^a$/);
}

/** Every list item and cell comes with a paragraph inside it, whose margins would loosen it. */
export function unwrapLoneParagraphs(document: Document): void {
  for (const holder of elementsIn(document, /^(?:li|t[dh])$/)) {
    const [first, ...others] = holder.children;
    const paragraph = named(first, /^p$/);
    if (!paragraph || 'id' in paragraph.attribs || !others.every((one) => named(one, /^[uo]l$/))) continue;
    if (paragraph.attribs.dir) holder.attribs.dir = paragraph.attribs.dir;
    setChildren(holder, [...paragraph.children, ...others]);
  }
}
