// Paragraphs that are wholly in a typewriter font are the lines of a block of code.
import { isTag, isText, type ChildNode, type Document, type ParentNode } from 'domhandler';
import { element } from '../text/tree.ts';
import { isBlank, named, rearrange, runsOf } from './nodes.ts';

const FIELD = /^\s*(?:---|[\w ]{1,30}:)/;

function isAllCode(node: ChildNode): boolean {
  if (isBlank(node) || named(node, /^code$/)) return true;
  return named(node, /^(?:p|strong|em|u)$/)?.children.every(isAllCode) ?? false;
}

function textOf(node: ChildNode): string {
  if (isText(node)) return node.data.replaceAll('\u00a0', ' ');
  if (!isTag(node)) return '';
  return node.name === 'br' ? '\n' : node.children.map(textOf).join('');
}

function linesOf(nodes: ChildNode[]): string[] {
  return nodes.filter(isTag).flatMap((node) => {
    // A br that ends a paragraph starts no line, and Docs pastes an empty paragraph as a br alone.
    const text = textOf(node).replace(/\n *$/, '');
    return text.split('\n').map((line) => line.trimEnd());
  });
}

function withCodeBlocks(parent: ParentNode): ChildNode[] {
  const isLine = (node: ChildNode): boolean =>
    isText(node) ? isBlank(node) : named(node, /^(?:p|br)$/) !== undefined && isAllCode(node);
  const isTop = !isTag(parent) || parent.name === 'body';
  return runsOf(parent.children, isLine).flatMap(({ belongs, members }, index) => {
    const [first, last] = [members.findIndex((one) => !isBlank(one)), members.findLastIndex((one) => !isBlank(one))];
    if (!belongs || first < 0) return members;
    const lines = linesOf(members.slice(first, last + 1));
    const isWithinLine = lines.length === 1 && named(parent, /^(?:li|t[dh])$/);
    // A document opens with its fields, such as "title: …", which are read from paragraphs.
    if (isWithinLine || (isTop && index === 0 && FIELD.test(lines[0] ?? ''))) return members;
    const block = element('pre', {}, element('code', {}, lines.join('\n')));
    return [...members.slice(0, first), block, ...members.slice(last + 1)];
  });
}

export function joinCodeBlocks(document: Document): void {
  rearrange(document, withCodeBlocks, /^p$/);
}
