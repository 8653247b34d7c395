// Writes HTML for a person to edit: one block on each line, and no attribute that the page would drop.
import { render } from 'dom-serializer';
import { Text, type ChildNode, type Document, type ParentNode } from 'domhandler';
import { PROSE_ATTRIBUTES, PROSE_CLASSES } from '#shared/rules/prose-html.ts';
import { eachElement, isBlock, rearrange } from '../nodes.ts';

function onLines({ children, parent }: ParentNode): ChildNode[] {
  return children.flatMap((node, index) => {
    const before = children[index - 1];
    const startsLine = before ? isBlock(node) || isBlock(before) : isBlock(node) && parent !== null;
    const endsLine = index === children.length - 1 && (isBlock(node) || parent === null);
    return [...(startsLine ? [new Text('\n')] : []), node, ...(endsLine ? [new Text('\n')] : [])];
  });
}

export function writeSource(document: Document): string {
  eachElement(document, (node) => {
    const isKept = ([name, value]: [string, string]): boolean | undefined =>
      name === 'class'
        ? PROSE_CLASSES[node.name]?.includes(value)
        : PROSE_ATTRIBUTES['*']?.includes(name) || PROSE_ATTRIBUTES[node.name]?.includes(name);
    node.attribs = Object.fromEntries(Object.entries(node.attribs).filter(isKept));
  });
  rearrange(document, onLines);
  return render(document, { encodeEntities: 'utf8', emptyAttrs: true });
}
