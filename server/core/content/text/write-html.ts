import { isTag, isText, type Element, type ParentNode } from 'domhandler';
import { PROSE_LIMITS } from '#shared/rules/prose-html.ts';
import { PastLimit } from './limits.ts';
import { escapeText, openingTag, type FileSlot } from './opening-tag.ts';

const VOID_TAGS = /^(?:br|hr|img|wbr|col)$/;

/** The tree as HTML, with a slot in place of each opening tag that waits for a file. */
export function writeHtml(root: ParentNode, slots: ReadonlyMap<Element, FileSlot>): (string | FileSlot)[] {
  const parts: (string | FileSlot)[] = [];
  let pieces: string[] = [];
  let elements = 0;

  // The limits again, since emphasis that was a style has become elements.
  function write(parent: ParentNode, depth: number): void {
    for (const node of parent.children) {
      if (isText(node)) pieces.push(escapeText(node.data));
      if (!isTag(node) || (node.name === 'img' && !node.attribs.src)) continue;
      if (depth > PROSE_LIMITS.depth) throw new PastLimit('depth');
      if (++elements > PROSE_LIMITS.elements) throw new PastLimit('elements');
      const slot = slots.get(node);
      if (slot) {
        parts.push(pieces.join(''), slot);
        pieces = [];
      } else pieces.push(openingTag(node.name, node.attribs));
      if (VOID_TAGS.test(node.name)) continue;
      write(node, depth + 1);
      pieces.push(`</${node.name}>`);
    }
  }

  write(root, 1);
  return [...parts, pieces.join('')];
}
