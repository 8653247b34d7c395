import { DomHandler, isTag, isText, type AnyNode, type Element } from 'domhandler';
import { Parser } from 'htmlparser2';
import { damaged, DOCX_LIMITS, tooLong } from './limits.ts';

/** Word always uses these prefixes, but a program that fills in a template may choose others. */
const PREFIXES: [RegExp, string][] = [
  [/\/wordprocessingml\/(?:2006\/)?main$/, 'w'],
  [/\/officeDocument\/(?:2006\/)?relationships$/, 'r'],
  [/\/officeDocument\/(?:2006\/)?math$/, 'm'],
  [/\/drawingml\/(?:2006\/)?main$/, 'a'],
  [/\/drawingml\/(?:2006\/)?wordprocessingDrawing$/, 'wp'],
  [/\/markup-compatibility\/2006$/, 'mc'],
  [/\/word\/2010\/wordml$/, 'w14'],
  [/:vml$/, 'v'],
];

class WordXmlHandler extends DomHandler {
  readonly #prefixes = new Map<string, string>();
  readonly #read: { elements: number };

  constructor(read: { elements: number }) {
    super(null, { xmlMode: true });
    this.#read = read;
  }

  #usual(name: string): string {
    const colon = name.indexOf(':');
    const prefix = colon > 0 && this.#prefixes.get(name.slice(0, colon));
    return prefix ? prefix + name.slice(colon) : name;
  }

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > DOCX_LIMITS.xmlDepth)
      throw tooLong('its tables or text boxes lie too deep inside one another');
    if (++this.#read.elements > DOCX_LIMITS.xmlElements)
      throw tooLong('it has too many paragraphs, cells and changes of format');
    for (const attribute in attributes) {
      const usual =
        attribute.startsWith('xmlns:') && PREFIXES.find(([uri]) => uri.test(attributes[attribute] ?? ''))?.[1];
      if (usual && attribute !== `xmlns:${usual}`) this.#prefixes.set(attribute.slice('xmlns:'.length), usual);
    }
    if (this.#prefixes.size === 0) return super.onopentag(name, attributes);
    const renamed = Object.entries(attributes).map(([key, value]): [string, string] => [this.#usual(key), value]);
    return super.onopentag(this.#usual(name), Object.fromEntries(renamed));
  }
}

/** `read` counts the elements of all the parts of one document. */
export function parseXml(bytes: Buffer, read: { elements: number }): Element {
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes).trimEnd();
  const handler = new WordXmlHandler(read);
  new Parser(handler, { xmlMode: true }).end(text);
  const root = handler.root.children.find(isTag);
  // The parser would close whatever a part that is cut short leaves open.
  const localName = root?.name.split(':').at(-1);
  if (!root || (root.children.length > 0 && !text.endsWith(`${localName}>`))) throw damaged();
  return root;
}

export function child(parent: Element | undefined, name: string): Element | undefined {
  return parent?.children.find((node): node is Element => isTag(node) && node.name === name);
}

export function children(parent: Element | undefined, name: string): Element[] {
  return parent?.children.filter((node): node is Element => isTag(node) && node.name === name) ?? [];
}

export const valueOf = (parent: Element | undefined, name: string): string | undefined =>
  child(parent, name)?.attribs['w:val'];

export const isOn = (property: Element | undefined): boolean =>
  property !== undefined && !/^(?:0|false|off|none)$/.test(property.attribs['w:val'] ?? '');

/** The typed text, whether it is deleted, hidden or neither. */
export function typedText(node: AnyNode): string {
  if (!isTag(node) || node.name === 'mc:Fallback') return '';
  if (/^(?:w:t|w:delText|m:t|a:t)$/.test(node.name))
    return node.children.map((one) => (isText(one) ? one.data : '')).join('');
  return node.children.map(typedText).join('') + (/^w:(?:p|tab|br|cr)$/.test(node.name) ? ' ' : '');
}
