// Office programs write a nested list as lists side by side, or as one list for each item.
import { isTag, type ChildNode, type Document, type Element, type ParentNode } from 'domhandler';
import { element, setChildren } from '../text/tree.ts';
import type { Styles } from './cascade.ts';
import { pixels } from './css.ts';
import { elementsIn, hasClass, isBlank, named, rearrange, runsOf, wordsOf } from './nodes.ts';
import type { ListType } from './numerals.ts';

/** Within one `list` the level decides what is beneath what. Between lists the indent does, in pixels. */
export type Place = { list?: string; level: number; indent: number };
type Item = Place & { node: Element; type: ListType | 'bullet'; number: number };
type OpenList = { node: Element; last: Item };

export const INDENT_PER_LEVEL = 48;
const LEAST_INDENT = 12;
const MOST_LEVELS = 9;
const LIST = /^[uo]l$/;
const TYPES: [RegExp, ListType][] = [
  [/lower-?(?:alpha|latin|letter)|alpha-lower/i, 'a'],
  [/upper-?(?:alpha|latin|letter)|alpha-upper/i, 'A'],
  [/lower-?roman|roman-lower/i, 'i'],
  [/upper-?roman|roman-upper/i, 'I'],
  [/decimal|arabic/i, '1'],
];

/** Reads the names that CSS, Word's HTML and Word's files have for a way of numbering. */
export function listTypeOf(format: string | undefined): ListType | undefined {
  return TYPES.find(([names]) => names.test(format ?? ''))?.[1];
}

function wholeNumber(text: string | undefined): number | undefined {
  return text !== undefined && /^-?\d{1,9}$/.test(text) ? Number(text) : undefined;
}

const docsClassOf = (list: Element): RegExpExecArray | null => /lst-kix_(\w+)-(\d)/.exec(list.attribs.class ?? '');

export function typeNumberedLists(document: Document, styles: Styles): void {
  for (const list of elementsIn(document, /^ol$/)) {
    const first = list.children.find(isTag);
    const drawn = styles.ofSelector(`.${docsClassOf(list)?.[0]}>li:before`).content;
    const type =
      listTypeOf(drawn?.slice(drawn.lastIndexOf(','))) ??
      listTypeOf(first && styles.of(first)['list-style-type']) ??
      listTypeOf(styles.of(list)['list-style-type']);
    if (type === '1') delete list.attribs.type;
    else if (type) list.attribs.type = type;
  }
}

function depthBeneath(item: Place, other: Place): number {
  if (item.list !== undefined && item.list === other.list) return item.level - other.level;
  return Math.trunc((item.indent - other.indent) / LEAST_INDENT);
}

/** Adds each new list to `made`. */
function nested(items: Item[], made: Set<ChildNode>): Element[] {
  const roots: Element[] = [];
  const grown = new Set(items.map(({ node }) => node));
  const open: OpenList[] = [];
  for (const item of items) {
    const beneath = (list: OpenList | undefined): number => (list ? depthBeneath(item, list.last) : 1);
    // An item that is still beneath the list around this one stays in this one.
    while (beneath(open.at(-1)) < 0 && (open.length === 1 || beneath(open.at(-2)) <= 0)) open.pop();
    const same = beneath(open.at(-1)) <= 0 || open.length === MOST_LEVELS ? open.pop() : undefined;
    const goesOn = same?.last.type === item.type && (item.type === 'bullet' || item.number === same.last.number + 1);
    const node = same && goesOn ? same.node : listFor(item);
    if (!goesOn) (open.at(-1)?.last.node.children ?? roots).push(node);
    made.add(node);
    grown.add(node);
    node.children.push(item.node);
    open.push({ node, last: item });
  }
  for (const node of grown) setChildren(node, node.children);
  return roots;
}

function listFor({ type, number }: Item): Element {
  if (type === 'bullet') return element('ul', {});
  return element('ol', { ...(number !== 1 && { start: String(number) }), ...(type !== '1' && { type }) });
}

export function nestLists(document: Document, styles: Styles, places: Map<Element, Place>): void {
  function placeOf(node: Element, list: Element, depth: number): Place {
    const [, id, docsLevel] = docsClassOf(list) ?? [];
    const stated = wholeNumber(node.attribs['data-aria-level'] ?? node.attribs['aria-level']);
    const level = stated ?? (docsLevel ? Number(docsLevel) + 1 : depth);
    const indent = (id ? pixels(styles.of(node)['margin-left']) : undefined) ?? level * INDENT_PER_LEVEL;
    return { list: id, level, indent };
  }

  function gather(list: Element, depth: number, items: Item[]): void {
    const type = list.name === 'ul' ? 'bullet' : (TYPES.find(([, one]) => one === list.attribs.type)?.[1] ?? '1');
    let number = wholeNumber(list.attribs.start) ?? 1;
    for (const child of list.children) {
      const [inner, node] = [named(child, LIST), named(child, /^li$/)];
      const parts = node?.children.filter((one) => !isBlank(one));
      if (inner) gather(inner, depth + 1, items);
      else if (parts?.every((one) => named(one, LIST))) {
        for (const one of parts.filter(isTag)) gather(one, depth + 1, items);
      } else if (node) {
        number = wholeNumber(node.attribs.value) ?? number;
        delete node.attribs.value;
        if (/^\s*[☐☑☒]/.test(wordsOf(node.children[0] ?? node))) node.attribs.class = 'task';
        items.push({ ...(places.get(node) ?? placeOf(node, list, depth)), node, type, number: number++ });
      } else if (!isBlank(child)) {
        const last = items.at(-1);
        if (last) last.node.children.push(child);
        else items.push({ level: depth, indent: 0, node: element('li', {}, child), type: 'bullet', number });
      }
    }
  }

  const made = new Set<ChildNode>();
  const isLoose = (node: ChildNode): boolean => {
    const list = named(node, LIST);
    return (
      list !== undefined &&
      !made.has(list) &&
      !hasClass(list, /^footnotes$/) &&
      !('reversed' in list.attribs || 'id' in list.attribs)
    );
  };

  const joined = ({ children }: ParentNode): ChildNode[] =>
    runsOf(children, isLoose).flatMap(({ belongs, members }) => {
      if (!belongs) return members;
      const items: Item[] = [];
      for (const list of members.filter(isTag)) gather(list, 1, items);
      return nested(items, made);
    });
  rearrange(document, joined, LIST);
}
