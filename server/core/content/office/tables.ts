import type { Document, Element } from 'domhandler';
import type { Styles } from './cascade.ts';
import { alignmentOf } from './look.ts';
import { elementsIn, isBlank, named } from './nodes.ts';

/** Office programs align the paragraphs in a cell, and write a heading row with ordinary cells. */
export function readCells(document: Document, styles: Styles, isOffice: boolean): void {
  const alignOf = (node: Element): string | undefined => alignmentOf(node, styles.of(node));
  for (const cell of elementsIn(document, /^t[dh]$/)) {
    const lines = cell.children.filter((child) => !isBlank(child)).map((child) => named(child, /^(?:p|h\d|div)$/));
    const ways = new Set(lines.map((line) => (line && alignOf(line)) ?? alignOf(cell)));
    const [align] = ways.size === 1 ? ways : [alignOf(cell)];
    if (align === 'center' || align === 'right') cell.attribs.align = align;
    else if (align === 'left' && 'align' in cell.attribs) cell.attribs.align = align;
    if (isOffice && named(cell.parent?.parent, /^thead$/)) cell.name = 'th';
  }
}
