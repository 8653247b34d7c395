// Hands the simplified parts to mammoth, which reads their runs, links, fields, tables and notes.
import { buffer } from 'node:stream/consumers';
import { render } from 'dom-serializer';
import type { ChildNode, Element } from 'domhandler';
import { ZipFile } from 'yazl';
import { element, replaceElements } from '../../text/tree.ts';
import { holding } from '../nodes.ts';
import { STYLE_MAP } from './formatting.ts';
import { damaged } from './limits.ts';
import type { Relationship } from './package.ts';

export type SimplePart = { name: string; content: ChildNode[]; relationships: Map<string, Relationship> };

export const ID_PREFIX = 'docx-';

const FORMATS = 'http://schemas.openxmlformats.org';
const NAMESPACES = {
  'xmlns:w': `${FORMATS}/wordprocessingml/2006/main`,
  'xmlns:r': `${FORMATS}/officeDocument/2006/relationships`,
};

/** Other namespaces are not declared in what mammoth gets. */
function withoutExtensions(root: Element): Element {
  const isKnown = (name: string): boolean => /^(?:w|r|xml):\w+$/.test(name);
  replaceElements(root, (node) => {
    for (const name in node.attribs) if (!isKnown(name)) delete node.attribs[name];
    return isKnown(node.name) ? undefined : [];
  });
  return root;
}

function linksOf({ relationships }: SimplePart): Element {
  const links = [...relationships].map(([Id, { type, target }]) =>
    element('Relationship', { Id, Type: type, Target: target }),
  );
  return holding(element('Relationships', { xmlns: `${FORMATS}/package/2006/relationships` }), links);
}

/** Mammoth gets a zip of its own, and so unpacks nothing unchecked and can reach no picture or other file. */
export async function convertToHtml(parts: SimplePart[]): Promise<string> {
  const zip = new ZipFile();
  const add = (name: string, root: Element): void =>
    zip.addBuffer(Buffer.from(render(root, { xmlMode: true })), name, { compress: false });
  for (const part of parts) {
    add(`word/${part.name}.xml`, withoutExtensions(holding(element(`w:${part.name}`, NAMESPACES), part.content)));
    add(`word/_rels/${part.name}.xml.rels`, linksOf(part));
  }
  zip.end();
  const [{ default: mammoth }, file] = await Promise.all([import('mammoth'), buffer(zip.outputStream)]);
  try {
    return (await mammoth.convertToHtml({ buffer: file }, { styleMap: STYLE_MAP, idPrefix: ID_PREFIX })).value;
  } catch (error) {
    throw damaged(error);
  }
}
