// Word writes a list as paragraphs, each starting with its bullet or number typed out.
import { isComment, isTag, Text, type ChildNode, type Document, type Element } from 'domhandler';
import { element, replaceElements, setChildren, type AddNote } from '../text/tree.ts';
import type { Styles } from './cascade.ts';
import { pixels } from './css.ts';
import { isSymbolFont } from './fonts.ts';
import { INDENT_PER_LEVEL, listTypeOf, type Place } from './lists.ts';
import { elementsIn, hasClass, holding, isBlank, isHeading, wordsOf } from './nodes.ts';
import { numberIn, type ListType } from './numerals.ts';
import { NOTES } from './wording.ts';

type Marker = { text: string; nodes: Set<ChildNode>; font: string };

const LONGEST_MARKER = 24;
const MOST_MARKER_NODES = 12;
const NUMBER = /^[([]?((?:\d+\.)*)(\d{1,9}|[a-z]{1,9})[.)\]:-]?$/i;

/** Gathers the paragraph's opening nodes in `found`, until it is known whether they are a marker. */
function startsWithMarker(parent: Element, styles: Styles, found: ChildNode[]): boolean | undefined {
  for (const node of parent.children) {
    if (!isTag(node) || node.name === 'img') {
      if (found.push(node) > MOST_MARKER_NODES) return false;
      const isEnd = isComment(node) && node.data === '[endif]';
      if (isEnd && found.some((one) => isComment(one) && one.data === '[if !supportLists]')) return true;
      continue;
    }
    const { 'mso-list': list, 'font-size': size } = styles.of(node);
    // A filtered page has only the gap after the marker to tell it by: spaces in 7 point.
    const isGap = pixels(size) === pixels('7pt') && isBlank(node) && !found.every(isBlank);
    if (list === 'ignore' || isGap) {
      found.push(node);
      return true;
    }
    const answer = startsWithMarker(node, styles, found);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

function markerOf(paragraph: Element, styles: Styles): Marker | undefined {
  const nodes: ChildNode[] = [];
  if (!startsWithMarker(paragraph, styles, nodes)) return undefined;
  const { 'mso-list': list, 'text-indent': indent = '' } = styles.of(paragraph);
  const isDeclared =
    list !== undefined || nodes.some((node) => isTag(node) && styles.of(node)['mso-list'] === 'ignore');
  if (!isDeclared && !indent.startsWith('-') && !hasClass(paragraph, /^MsoList/) && !isHeading(paragraph))
    return undefined;
  const text = nodes.map(wordsOf).join('').replace(/\s+/g, ' ').trim();
  if (!isDeclared && text.length > LONGEST_MARKER) return undefined;
  const holder = nodes.find((node) => !isBlank(node))?.parent;
  return { text, nodes: new Set(nodes), font: (holder && isTag(holder) && styles.of(holder)['font-family']) || '' };
}

function remove({ nodes }: Marker): void {
  for (const parent of new Set([...nodes].map((node) => node.parent))) {
    if (!parent) continue;
    setChildren(
      parent,
      parent.children.filter((child) => !nodes.has(child)),
    );
  }
}

/** Without Word's rule for the list, an i is the ninth letter after an h, and otherwise a Roman one. */
function guessType(digits: string, before: string | undefined): ListType {
  if (/\d/.test(digits)) return '1';
  const followsLetter =
    digits.length === 1 && before?.length === 1 && before.charCodeAt(0) + 1 === digits.charCodeAt(0);
  const isRoman = !followsLetter && /^(?:[ivx]|[ivxlcdm]{2,})$/i.test(digits);
  const isLower = digits === digits.toLowerCase();
  return isRoman ? (isLower ? 'i' : 'I') : isLower ? 'a' : 'A';
}

/** Makes each such paragraph a list of one item, and returns where the items belong. `nestLists` joins them. */
export function readListMarkers(document: Document, styles: Styles, note: AddNote): Map<Element, Place> {
  const places = new Map<Element, Place>();
  const lastDigits = new Map<string, string>();
  let hasNotedOutline = false;

  function listFor(paragraph: Element, { text, font }: Marker, key: string, format: string): Element | undefined {
    const isBullet = /^(?:|o|[^\p{L}\p{N}]{1,2})$/u.test(text) || (text.length === 1 && isSymbolFont(font));
    if (isBullet || (format === 'bullet' && text.length <= 2) || format === 'image') return element('ul', {});
    const [, outline, digits = ''] = NUMBER.exec(text) ?? [];
    const type = listTypeOf(format) ?? guessType(digits, lastDigits.get(key));
    const number = numberIn(digits, type);
    if (number === undefined) return undefined;
    lastDigits.set(key, digits);
    if (outline && !hasNotedOutline) note(paragraph, NOTES.outline(text));
    hasNotedOutline ||= Boolean(outline);
    return element('ol', { type, start: String(number) });
  }

  function asItem(paragraph: Element, list: Element, place: Place): ChildNode[] {
    paragraph.name = 'li';
    places.set(paragraph, place);
    return [holding(list, [paragraph])];
  }

  replaceElements(document, (paragraph) => {
    if (paragraph.name !== 'p' && paragraph.name !== 'blockquote' && !isHeading(paragraph)) return undefined;
    const style = styles.of(paragraph);
    const marker = markerOf(paragraph, styles);
    if (marker) remove(marker);

    const [, id, depth = '1'] = /^(l\d+) level(\d)/.exec(style['mso-list'] ?? '') ?? [];
    const contents = /^MsoToc(\d)$/.exec(paragraph.attribs.class ?? '')?.[1];
    const level = Number(contents ?? depth);
    const indent = pixels(style['margin-left']) ?? level * INDENT_PER_LEVEL;
    const { 'mso-level-number-format': format = '' } = { ...styles.ofSelector(`@list ${id}:level${level}`), ...style };
    const list = marker && paragraph.name === 'p' && !contents && listFor(paragraph, marker, `${id} ${indent}`, format);
    if (list) return asItem(paragraph, list, { list: id, level, indent });

    // "Step 1:" and the number of a heading have no place in an HTML list, and stay as words.
    if (marker?.text) setChildren(paragraph, [new Text(`${marker.text} `), ...paragraph.children]);
    return contents ? asItem(paragraph, element('ul', {}), { list: 'contents', level, indent }) : undefined;
  });
  return places;
}

/** Docs pastes the box of a checklist as a picture. */
export function readChecklists(document: Document): void {
  for (const item of elementsIn(document, /^li$/)) {
    if (item.attribs.role !== 'checkbox') continue;
    replaceElements(item, ({ attribs }) => (attribs['aria-roledescription'] === 'checkbox' ? [] : undefined));
    const line = elementsIn(item, /^p$/)[0] ?? item;
    setChildren(line, [new Text(item.attribs['aria-checked'] === 'true' ? '☑ ' : '☐ '), ...line.children]);
    item.attribs.class = 'task';
  }
}
