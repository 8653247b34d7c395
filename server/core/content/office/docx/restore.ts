// Puts back what the bookmarks stood in for, which makes mammoth's HTML read like Word's own.
import { Text, type ChildNode, type Document, type Element } from 'domhandler';
import { element, replaceElements } from '../../text/tree.ts';
import { closest, elementsIn } from '../nodes.ts';
import { ID_PREFIX } from './convert.ts';
import type { WordPackage } from './package.ts';
import { pictureName } from './picture-files.ts';
import { STAND_IN, type Reading, type StandIn } from './simplify.ts';

/** The prefix stays on the ids of notes, which are known by it. */
const BOOKMARK = new RegExp(`^(#?)${ID_PREFIX}(?!(?:foot|end)note-)`);

/** Mammoth takes a field's switches for part of its address: `https://example.com" \l "top" \o "A tip`. */
function withoutSwitches(href: string): string {
  const [address = '', ...switches] = href.split('" \\');
  const fragment = switches.find((one) => one.startsWith('l "'))?.slice('l "'.length);
  return fragment ? `${address}#${fragment}` : address;
}

function restoreParagraph(anchor: Element, { attributes, marker }: StandIn & { kind: 'paragraph' }): ChildNode[] {
  const paragraph = closest(anchor, /^p$/);
  if (paragraph) paragraph.attribs = attributes;
  if (marker === undefined) return [];
  const isBox = /^[☐☑☒]$/.test(marker);
  const ignored = element('span', { style: 'mso-list:Ignore' }, isBox ? '•' : marker);
  return isBox ? [ignored, new Text(`${marker} `)] : [ignored];
}

/** Returns the pictures, by the names that the HTML now has for them. */
export async function restore(
  document: Document,
  { standIns, note }: Reading,
  file: WordPackage,
): Promise<Map<string, Buffer>> {
  const pictures = new Map<string, Buffer>();
  const names = new Map<string, string | undefined>();

  async function restorePicture({
    part,
    alt,
    width = 0,
    link,
    isCropped,
    near,
  }: StandIn & { kind: 'picture' }): Promise<ChildNode[]> {
    if (!names.has(part)) {
      const bytes = await file.bytes(part);
      const name = bytes && pictureName(bytes);
      if (bytes && name) pictures.set(name, bytes);
      names.set(part, name);
    }
    const src = names.get(part);
    if (!src || isCropped) note(src ? 'cropped' : 'pictureFormat', near);
    if (!src) return [];
    const picture = element('img', { src, alt, ...(width >= 1 && { width: String(Math.round(width)) }) });
    return [link ? element('a', { href: link }, picture) : picture];
  }

  const restored = new Map<Element, ChildNode[]>();
  for (const anchor of elementsIn(document, /^a$/)) {
    const { id = '', href } = anchor.attribs;
    if (href) anchor.attribs.href = withoutSwitches(href).replace(BOOKMARK, '$1');
    if (id) anchor.attribs.id = id.replace(BOOKMARK, '');
    const facts = id.startsWith(ID_PREFIX + STAND_IN) ? standIns[Number(id.split(':')[1])] : undefined;
    if (facts?.kind === 'paragraph') restored.set(anchor, restoreParagraph(anchor, facts));
    else if (facts) restored.set(anchor, facts.kind === 'rule' ? [element('hr', {})] : await restorePicture(facts));
  }
  replaceElements(document, (node) => {
    if (node.name === 'input') return [new Text('checked' in node.attribs ? '☑' : '☐')];
    return restored.get(node);
  });
  return pictures;
}
