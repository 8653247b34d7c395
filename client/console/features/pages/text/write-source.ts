import type { Node } from '@tiptap/pm/model';
import type { Block, TextNode } from '#shared/contracts/editing.ts';
import type { Source } from '#shared/contracts/source.ts';
import { writeHtml } from './write-html.ts';
import { writeMarkdown } from './write-markdown.ts';

export const jsonOf = (node: Node): TextNode => node.toJSON() as TextNode;

/**
 * `opened` is the document that was made of `blocks`. The result writes any later state of it, with each block that is
 * still as it was opened exactly as it was written.
 */
export function sourceWriter(format: Source['format'], blocks: Block[], opened: Node): (document: Node) => string {
  const originals = opened.children.slice(0, blocks.length);
  const places = new Map(originals.map((node, index) => [node, index]));
  const write = format === 'markdown' ? writeMarkdown : writeHtml;
  const apart = format === 'markdown' ? '\n\n' : '\n';

  /** An undo or a move makes an equal node, and not the same one. */
  function placeOf(node: Node, expected: number): number {
    return (
      places.get(node) ?? (originals[expected]?.eq(node) ? expected : originals.findIndex((each) => each.eq(node)))
    );
  }

  return (document) => {
    let [text, expected, followsOriginal] = ['', 0, true];
    for (const node of document.children) {
      const place = placeOf(node, expected);
      const original = blocks[place];
      const written = original?.text ?? write(jsonOf(node));
      if (written === '') continue;
      const isInPlace = place === expected && followsOriginal;
      const before = (original ?? blocks[expected])?.before ?? '';
      text += (isInPlace || (text && before.includes(apart)) ? before : text && apart) + written;
      expected = original ? place + 1 : expected + 1;
      followsOriginal = original !== undefined;
    }
    return text;
  };
}
