// Rewrites a part of a document into the few elements that mammoth reads well, and says what is lost.
// Mammoth passes a bookmark through as an anchor, so one stands in for each thing that it would drop.
import { isTag, type ChildNode, type Element } from 'domhandler';
import { nextElementSibling, textContent } from 'domutils';
import { megabytes } from '../../disk.ts';
import { element } from '../../text/tree.ts';
import { fromSymbolFont, isSymbolFont } from '../fonts.ts';
import { elementsIn, holding, named, runsOf } from '../nodes.ts';
import type { NoteKind } from '../wording.ts';
import { chosenAlternative, readDrawing, type PictureFacts } from './drawings.ts';
import { fontIn, isCodeStyle, paragraphFacts, roleOf, runProperties, type ParagraphFacts } from './formatting.ts';
import { DOCX_LIMITS, tooLong } from './limits.ts';
import type { NextNumber } from './numbering.ts';
import type { Relationship } from './package.ts';
import { withOwn, type Properties, type StyleOf, type WordStyle } from './styles.ts';
import { child, children, isOn, typedText, valueOf } from './xml.ts';

export type StandIn =
  | ({ kind: 'paragraph' } & ParagraphFacts)
  | ({ kind: 'picture'; near: string } & PictureFacts)
  | { kind: 'rule' };

/** What the parts of one document share. `size` is an estimate of its HTML so far. */
export type Reading = {
  styleOf: StyleOf;
  nextNumber: NextNumber;
  note: (kind: NoteKind, words: string) => void;
  standIns: StandIn[];
  notesMarked: Set<string>;
  size: number;
};

/** `near` has the words by which the writer finds the place. */
type Within = { style: WordStyle; near: string; font: string };

export const STAND_IN = 'stand-in:';

const UNWRAPPED = /^w:(?:ins|moveTo|smartTag|customXml|sdtContent|dir|bdo|ruby|rubyBase)$/;
const COPIED = /^w:(?:tab|noBreakHyphen|softHyphen|tcPr)$/;
const ENTERED = /^w:(?:body|footnote|endnote|tbl|tc)$/;
const NO_PROPERTIES: Properties = new Map();
const SIZE_OF_TAGS = 8;

const text = (words: string): Element => element('w:t', { 'xml:space': 'preserve' }, words);
const field = (type: string): Element => element('w:r', {}, element('w:fldChar', { 'w:fldCharType': type }));

export function simplify(root: Element, relationships: Map<string, Relationship>, reading: Reading): ChildNode[] {
  const { styleOf, nextNumber, note, standIns, notesMarked } = reading;
  const openFields: number[] = [];
  const runningOn: ChildNode[] = [];
  let lastWords = '';

  /** Counted before mammoth runs: one long address that is used many times would fill the memory. */
  function grow(size: number): void {
    reading.size += size;
    if (reading.size > 2 * DOCX_LIMITS.htmlBytes)
      throw tooLong(`its text is more than ${megabytes(DOCX_LIMITS.htmlBytes)}`);
  }

  function standIn(facts: StandIn): Element {
    grow(SIZE_OF_TAGS + (facts.kind === 'picture' ? facts.alt.length + (facts.link?.length ?? 0) : 0));
    return element('w:bookmarkStart', { 'w:name': STAND_IN + (standIns.push(facts) - 1) });
  }

  function leaveOut(kind: NoteKind, nodes: Element[]): ChildNode[] {
    const words = nodes.map(typedText).join('');
    if (words.trim()) note(kind, words);
    else if (nodes.some((node) => elementsIn(node, /^w:(?:drawing|pict|object)$/).length > 0))
      note('removedPicture', '');
    return [];
  }

  function propertiesOf(run: Element, { style }: Within): Properties {
    const own = child(run, 'w:rPr');
    const inherited = [...style.run].filter(([name]) => name === 'w:vanish' || !roleOf(style));
    return withOwn(new Map([...inherited, ...styleOf(valueOf(own, 'w:rStyle')).run]), own);
  }

  function inside(parent: Element | undefined, within: Within): ChildNode[] {
    const nodes =
      parent?.children.filter((node) => isTag(node) && !/^w:(?:proofErr|[rp]Pr)$/.test(node.name)).filter(isTag) ?? [];
    const isHidden = (node: Element): boolean =>
      node.name === 'w:r' && isOn(propertiesOf(node, within).get('w:vanish'));
    return runsOf(nodes, isHidden).flatMap(({ belongs, members }) => {
      if (!belongs) return members.flatMap((node) => simplified(node, within));
      leaveOut('hidden', members);
      return members.flatMap((run) => fieldMarksOf(run, within));
    });
  }

  /** A field that lost its end would run on to the end of the document. */
  function fieldMarksOf(run: Element, within: Within): ChildNode[] {
    const marks = children(run, 'w:fldChar').flatMap((mark) => simplified(mark, within));
    return marks.length > 0 ? [holding(element('w:r', {}), marks)] : [];
  }

  function paragraph(node: Element, outer: Within): ChildNode[] {
    const own = child(node, 'w:pPr');
    const styleId = valueOf(own, 'w:pStyle');
    const style = styleOf(styleId);
    lastWords = typedText(node).trim().slice(0, 200) || lastWords;
    const content = inside(node, { ...outer, style, near: lastWords });
    const mark = child(own, 'w:rPr');
    const isDeleted = Boolean(child(mark, 'w:del') ?? child(mark, 'w:moveFrom'));
    // With its mark deleted, a paragraph runs on into the next.
    if (isDeleted && named(nextElementSibling(node), /^w:p$/)) {
      for (const part of content) runningOn.push(part);
      return [];
    }
    const all = [...runningOn.splice(0), ...content];
    if (all.length === 0 && (isDeleted || isOn(withOwn(style.run, mark).get('w:vanish')))) return [];
    const facts = paragraphFacts(style, withOwn(NO_PROPERTIES, own), nextNumber(child(own, 'w:numPr'), styleId));
    return [holding(element('w:p', {}), [standIn({ kind: 'paragraph', ...facts }), ...all])];
  }

  function run(node: Element, within: Within): ChildNode[] {
    const properties = propertiesOf(node, within);
    // The page numbers of a table of contents.
    if (isOn(properties.get('w:webHidden'))) return fieldMarksOf(node, within);
    const content = inside(node, { ...within, font: fontIn(properties) });
    if (content.length === 0) return [];
    grow(1 + (openFields.at(-1) ?? 0));
    const isCode = isCodeStyle(within.style) || isCodeStyle(styleOf(valueOf(child(node, 'w:rPr'), 'w:rStyle')));
    return [holding(element('w:r', {}), [runProperties(properties, isCode), ...content])];
  }

  function drawing(node: Element, within: Within): ChildNode[] {
    const { pictures, boxes, isRule, lost } = readDrawing(node, relationships);
    const { near } = within;
    for (const kind of lost) note(kind, near);
    return [
      ...pictures.map((picture) => standIn({ kind: 'picture', near, ...picture })),
      ...(isRule ? [standIn({ kind: 'rule' })] : []),
      // Mammoth puts what a w:pict holds after the paragraph.
      ...boxes.map((box) => holding(element('w:pict', {}), inside(box, within))),
    ];
  }

  function typed(words: string, { font, near }: Within): ChildNode[] {
    grow(words.length);
    const read = isSymbolFont(font) ? fromSymbolFont(words, font) : words;
    const known = read.replace(/[\uf000-\uf0ff]/g, '');
    if (known !== read) note('symbol', near);
    return [text(known)];
  }

  function fieldMark(node: Element, within: Within): ChildNode[] {
    const type = node.attribs['w:fldCharType'];
    if (type === 'begin') openFields.push(openFields.at(-1) ?? 0);
    if (openFields.length > DOCX_LIMITS.xmlDepth) throw tooLong('its fields lie too deep inside one another');
    if (type === 'end') openFields.pop();
    const choices = child(child(node, 'w:ffData'), 'w:ddList');
    const chosen = children(choices, 'w:listEntry')[Number(valueOf(choices, 'w:result') ?? 0)]?.attribs['w:val'];
    return chosen ? [...typed(chosen, within), node] : [node];
  }

  function simplified(node: Element, within: Within): ChildNode[] {
    const { name, attribs } = node;
    if (COPIED.test(name)) return [node];
    if (UNWRAPPED.test(name)) return inside(node, within);
    if (ENTERED.test(name)) return [holding(node, inside(node, within))];
    switch (name) {
      case 'w:p':
        return paragraph(node, within);
      case 'w:r':
        return run(node, within);
      case 'w:t':
        return typed(textContent(node), within);
      case 'w:sym': {
        const code = parseInt(attribs['w:char'] ?? '', 16) || 0xf000;
        return typed(String.fromCharCode(code), { ...within, font: attribs['w:font'] ?? '' });
      }
      case 'w:br':
      case 'w:cr':
        return [element('w:br', {})];
      case 'w:ptab':
        return [text(' ')];
      case 'w:tr': {
        const own = child(node, 'w:trPr');
        if (child(own, 'w:del')) return leaveOut('deletion', [node]);
        const heading = isOn(child(own, 'w:tblHeader')) ? [element('w:trPr', {}, element('w:tblHeader', {}))] : [];
        // With anything but cells in a row, mammoth gives up merging them.
        return [
          holding(node, [...heading, ...inside(node, within).filter((one) => isTag(one) && one.name === 'w:tc')]),
        ];
      }
      case 'w:sdt':
        return inside(child(node, 'w:sdtContent'), within);
      case 'w:hyperlink':
        grow(relationships.get(attribs['r:id'] ?? '')?.target.length ?? 0);
        if (!relationships.has(attribs['r:id'] ?? '')) delete attribs['r:id'];
        delete attribs['w:tgtFrame'];
        return [holding(node, inside(node, within))];
      case 'w:bookmarkStart':
        return attribs['w:name']?.startsWith(STAND_IN) || named(node.parent, /^w:tbl$/) ? [] : [node];
      case 'w:fldChar':
        return fieldMark(node, within);
      case 'w:instrText':
        if (openFields.length > 0) openFields.push((openFields.pop() ?? 0) + textContent(node).length);
        return [node];
      case 'w:fldSimple': {
        const instruction = element('w:r', {}, element('w:instrText', {}, attribs['w:instr'] ?? ''));
        const runs = [field('begin'), instruction, field('separate'), ...node.children, field('end')];
        return inside(holding(node, runs), within);
      }
      case 'w:footnoteReference':
      case 'w:endnoteReference': {
        // Mammoth would copy the note for each further mark, of which Word makes none.
        const key = `${name} ${attribs['w:id']}`;
        if (notesMarked.has(key)) return [];
        notesMarked.add(key);
        return [node];
      }
      case 'w:drawing':
      case 'w:pict':
      case 'w:object':
        return drawing(node, within);
      case 'mc:AlternateContent':
        return inside(chosenAlternative(node), within);
      case 'w:del':
        return leaveOut('deletion', [node]);
      // Its words stand in their new place.
      case 'w:moveFrom':
        return [];
      case 'm:oMath':
      case 'm:oMathPara':
        return leaveOut('equation', [node]);
      case 'w:altChunk':
      case 'w:subDoc':
      case 'w:contentPart':
        note(name === 'w:contentPart' ? 'shape' : 'embedded', lastWords);
        return [];
      default:
        return leaveOut('unknown', [node]);
    }
  }

  return inside(root, { style: styleOf(undefined), near: '', font: '' });
}
