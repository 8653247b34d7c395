import { isTag, isText, type AnyNode, type ChildNode, type Element, type ParentNode } from 'domhandler';
import { setChildren } from '../text/tree.ts';

const BLOCK =
  /^(?:html|head|body|p|h[1-6]|div|center|blockquote|pre|hr|[uod]l|li|d[td]|table|caption|col|colgroup|t(?:head|body|foot|[rdh])|figure|figcaption|details|summary|address|section|article|aside|header|footer|main|nav)$/;
const NO_PROSE = /^(?:title|style|script|xml|template|textarea|select|svg|math|iframe|noscript)$/;
const SEEN_WITHOUT_WORDS = /^(?:img|hr|table|input|iframe|video|audio|embed|object|svg|canvas|textarea|select|script)$/;

/** The node, if it is an element with one of these names. */
export function named(node: AnyNode | null | undefined, names: RegExp): Element | undefined {
  return node && isTag(node) && names.test(node.name) ? node : undefined;
}

export const isBlock = (node: AnyNode): boolean => isTag(node) && BLOCK.test(node.name);
export const isHeading = (node: Element): boolean => /^h[1-6]$/.test(node.name);

/** What such an element holds is not text that a reader sees. */
export const holdsNoProse = (node: Element): boolean => NO_PROSE.test(node.name);

export function hasClass({ attribs }: Element, name: RegExp): boolean {
  return attribs.class?.split(/\s+/).some((one) => name.test(one)) ?? false;
}

export function isBlank(node: AnyNode): boolean {
  if (isText(node)) return !/[^\s\u200b]/.test(node.data);
  return !isTag(node) || (!SEEN_WITHOUT_WORDS.test(node.name) && node.children.every(isBlank));
}

/** The text that a reader sees, with a space between blocks. */
export function wordsOf(node: AnyNode): string {
  if (isText(node)) return node.data;
  if (!isTag(node) || holdsNoProse(node)) return '';
  const words = node.children.map(wordsOf).join('');
  return node.name === 'br' || isBlock(node) ? ` ${words} ` : words;
}

/** Outermost first. `visit` may change the children of the element that it is given. */
export function eachElement(parent: ParentNode, visit: (node: Element) => void): void {
  for (const child of parent.children) {
    if (!isTag(child)) continue;
    visit(child);
    eachElement(child, visit);
  }
}

export function elementsIn(parent: ParentNode, names: RegExp): Element[] {
  const found: Element[] = [];
  eachElement(parent, (node) => {
    if (names.test(node.name)) found.push(node);
  });
  return found;
}

/** Rearranges the children of every node that holds prose, outermost first. With `having`, only where one has such a name. */
export function rearrange(parent: ParentNode, arrange: (parent: ParentNode) => ChildNode[], having?: RegExp): void {
  const isDue = having ? parent.children.some((child) => named(child, having)) : parent.children.length > 0;
  if (isDue) setChildren(parent, arrange(parent));
  for (const child of parent.children) {
    if (isTag(child) && child.name !== 'pre' && !holdsNoProse(child)) rearrange(child, arrange, having);
  }
}

export function closest({ parent }: AnyNode, names: RegExp): Element | undefined {
  if (!parent || !isTag(parent)) return undefined;
  return names.test(parent.name) ? parent : closest(parent, names);
}

/** Splits a list wherever the answer of `belongs` changes. */
export function runsOf<T>(all: T[], belongs: (one: T) => boolean): { belongs: boolean; members: T[] }[] {
  const runs: { belongs: boolean; members: T[] }[] = [];
  for (const one of all) {
    const [answer, last] = [belongs(one), runs.at(-1)];
    if (last?.belongs === answer) last.members.push(one);
    else runs.push({ belongs: answer, members: [one] });
  }
  return runs;
}

/** `element` takes children as arguments, of which a call has room for only so many. */
export function holding(parent: Element, children: ChildNode[]): Element {
  setChildren(parent, children);
  return parent;
}
