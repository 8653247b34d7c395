import type { Document } from 'domhandler';
import { textContent } from 'domutils';
import { quoted } from '../problem.ts';
import { replaceElements, type AddNote } from '../text/tree.ts';

export function tidyOfficeHtml(document: Document, note: AddNote): void {
  replaceElements(document, (node) => {
    if (node.attribs.id?.startsWith('docs-internal-guid')) return node.children;
    if (node.attribs.hidden === undefined) return undefined;
    note(node, `The hidden text ${quoted(textContent(node))} is left out. To publish it, make it visible.`);
    return [];
  });
}
