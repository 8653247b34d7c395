// Says with tags what styles said: bold, italic, struck, underlined, highlighted, raised, lowered and code.
import { isTag, isText, type ChildNode, type Document, type Element, type ParentNode, type Text } from 'domhandler';
import { element, replaceElements, setChildren, type AddNote } from '../text/tree.ts';
import type { Styles } from './cascade.ts';
import { fromSymbolFont } from './fonts.ts';
import { isReviewMarkup, lookInside, markOf, MARKS, marksIn, type Look, type Mark } from './look.ts';
import { closest, eachElement, holding, holdsNoProse, isBlank, named, runsOf, wordsOf } from './nodes.ts';
import { NOTES } from './wording.ts';

type Piece = { node: ChildNode; marks: Mark[] };

const NO_LOOK: Look = { marks: {}, given: {} };
/** A text of some length that is nearly all in a typewriter font is prose in that font. */
const TYPEWRITTEN = { share: 0.9, length: 500 };

/** The tags whose mark is taken off again, by their own style or within them. */
function overruledTags(document: Document, styles: Styles): Set<Element> {
  const overruled = new Set<Element>();
  eachElement(document, (node) => {
    const marks = marksIn(styles.of(node), node);
    if (marks.strong !== false && marks.em !== false && marks.u !== false && marks.s !== false) return;
    for (let outer: ParentNode | null = node; outer && isTag(outer); outer = outer.parent) {
      const mark = markOf(outer);
      const reaches = mark === 'strong' || mark === 'em' || (outer === node && mark !== 'code');
      if (mark && reaches && marks[mark] === false) overruled.add(outer);
    }
  });
  return overruled;
}

function isOfficeWrapper(node: Element): boolean {
  const { name, attribs, children } = node;
  if (name === 'a') return !('href' in attribs || 'name' in attribs || 'id' in attribs);
  // A footnote's mark.
  if (name === 'sup' && children.length === 1 && named(children[0], /^a$/)) return false;
  return (
    /^(?:span|font|b|strong|i|em|u|s|strike|su[bp]|mark|sdfield|\w+:.+)$/.test(name) ||
    (name === 'ins' && isReviewMarkup(node))
  );
}

/** Word and LibreOffice wrap their source at a margin. Only inside LibreOffice's font tags do further spaces count. */
function unwrapped({ data, parent, prev }: Text): string {
  const text = named(prev, /^br$/) ? data.replace(/^\r?\n[ \t]*/, '') : data;
  const lines = named(parent, /^font$/) ? text.replace(/\r?\n\t*/g, ' ') : text.replace(/\r?\n[ \t\r\n]*/g, ' ');
  // Docs starts a span with a no-break space for an ordinary one, and fences a code block with private characters.
  return lines.replace(/^\u00a0/, ' ').replace(/[\uec02\uec03\ue907]/g, '');
}

export function markEmphasis(document: Document, styles: Styles, isOffice: boolean, note: AddNote): void {
  const overruled = isOffice ? new Set() : overruledTags(document, styles);
  const madeCode = new Set<Element>();
  const letters = { all: 0, monospace: 0 };
  const noted = new Set<string>();

  function noteOnce(kind: 'colour' | 'alignment', text: Text, words: () => string): void {
    if (!noted.has(kind)) note(text, NOTES[kind](words()));
    noted.add(kind);
  }

  function readText(text: Text, look: Look): void {
    if (isOffice && !look.isPreformatted) text.data = unwrapped(text);
    if (look.symbolFont) text.data = fromSymbolFont(text.data, look.symbolFont);
    if (isBlank(text)) return;
    letters.all += text.data.length;
    if (look.marks.code && !look.given.code) letters.monospace += text.data.length;
    if (look.isColoured && !look.isThemed && !look.marks.code) noteOnce('colour', text, () => text.data);
    if (/center|right|justify/.test(look.align ?? '') && !closest(text, /^(?:t[dh]|caption|figcaption)$/)) {
      noteOnce('alignment', text, () => wordsOf(closest(text, /^(?:p|h\d)$/) ?? text));
    }
  }

  function wrap(pieces: Piece[], depth = 0): ChildNode[] {
    const mark = MARKS[depth];
    if (!mark || pieces.every(({ marks }) => marks.length === 0)) return pieces.map(({ node }) => node);
    return runsOf(pieces, ({ marks }) => marks.includes(mark)).flatMap(({ belongs, members }) => {
      const inner = wrap(members, depth + 1);
      if (!belongs || inner.every(isBlank)) return inner;
      const tag = holding(element(mark, {}), inner);
      if (mark === 'code') madeCode.add(tag);
      return tag;
    });
  }

  function collect(parent: ParentNode, look: Look, pieces: Piece[]): Piece[] {
    // The grey behind code is no highlight.
    const isWanted = (mark: Mark): boolean =>
      !look.given[mark] && !(mark === 'mark' && (look.marks.code || look.given.code));
    const marks = MARKS.filter((mark) => look.marks[mark] && isWanted(mark));
    for (const node of parent.children) {
      if (isText(node)) readText(node, look);
      if (isText(node) || named(node, /^br$/)) pieces.push({ node, marks });
      else if (isTag(node) && !holdsNoProse(node)) collectElement(node, look, pieces);
      else if (!isOffice || (isTag(node) && !/^(?:style|xml)$/.test(node.name))) pieces.push({ node, marks: [] });
    }
    return pieces;
  }

  function collectElement(node: Element, outer: Look, pieces: Piece[]): void {
    const dissolves = isOffice ? isOfficeWrapper(node) : overruled.has(node);
    const look = lookInside(node, styles.of(node), outer, !dissolves);
    if (dissolves && !('id' in node.attribs)) {
      collect(node, look, pieces);
      return;
    }
    setChildren(node, wrap(collect(node, look, [])));
    if (dissolves) node.name = 'span';
    pieces.push({ node, marks: [] });
  }

  setChildren(document, wrap(collect(document, NO_LOOK, [])));
  if (letters.all > TYPEWRITTEN.length && letters.monospace > letters.all * TYPEWRITTEN.share) {
    replaceElements(document, (node) => (madeCode.has(node) ? node.children : undefined));
  }
}
