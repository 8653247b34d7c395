import { isTag, Text, type ChildNode, type Document, type Element } from 'domhandler';
import { prevElementSibling } from 'domutils';
import { element, replaceElements, setChildren, type AddNote } from '../text/tree.ts';
import { closest, elementsIn, holding, named, wordsOf } from './nodes.ts';
import { NOTES } from './wording.ts';

// As Docs, Word, LibreOffice and mammoth name the link to a note, and the link back from it.
const TO_NOTE =
  /^(?:file:[^#]*)?#(?:(ftnt|_ftn|_edn)(\d+)|(sd(?:foot|end)note)(\d+)sym|(docx-(?:foot|end)note)-(\d+))$/;
const FROM_NOTE =
  /^(?:file:[^#]*)?#(?:(ftnt|_ftn|_edn)_?ref(\d+)|(sd(?:foot|end)note)(\d+)anc|(docx-(?:foot|end)note)-ref-(\d+))$/;

function keyOf({ name, attribs }: Element, pattern: RegExp): string | undefined {
  return name === 'a'
    ? pattern
        .exec(attribs.href ?? '')
        ?.slice(1)
        .join('')
    : undefined;
}

/** Each note's link back, and the element that holds the whole note. */
function findNotes(links: Element[]): Map<string, { back: Element; holder: Element }> {
  const backs = links.filter((link) => keyOf(link, FROM_NOTE));
  const notesIn = new Map<Element | undefined, number>();
  for (const box of backs.map((back) => closest(back, /^div$/))) notesIn.set(box, (notesIn.get(box) ?? 0) + 1);

  const notes = new Map<string, { back: Element; holder: Element }>();
  for (const back of backs) {
    const key = keyOf(back, FROM_NOTE) ?? '';
    const [line, box] = [closest(back, /^p$/), closest(back, /^div$/)];
    const isOwnBox = notesIn.get(box) === 1 && box?.children.find(isTag) === (line ?? back);
    const holder = key.startsWith('docx') ? closest(back, /^li$/) : isOwnBox ? box : line;
    if (holder && !notes.has(key)) notes.set(key, { back, holder });
  }
  return notes;
}

function itemFor(holder: Element, number: number): Element {
  const item = holding(element('li', { id: `footnote-${number}` }), holder.name === 'p' ? [holder] : holder.children);
  const end = named(item.children.findLast(isTag), /^p$/) ?? item;
  const back = element('a', { href: `#footnote-ref-${number}`, 'aria-label': 'Back to the text' }, '↩︎');
  setChildren(end, [...end.children, new Text(' '), back]);
  return item;
}

/** Numbers footnotes and endnotes in one series, and lists them at the end. */
export function gatherFootnotes(document: Document, note: AddNote): void {
  const links = elementsIn(document, /^a$/);
  const notes = findNotes(links);
  const numbers = new Map<Element, number>();
  const replacements = new Map<ChildNode, ChildNode[]>();
  const marks = new Set<ChildNode | undefined>();

  for (const link of links) {
    const key = keyOf(link, TO_NOTE);
    if (key === undefined) continue;
    const found = notes.get(key);
    const mark = element('sup', {});
    marks.add(mark);
    replacements.set(link, [mark]);
    if (!found) {
      note(link, NOTES.missingFootnote(wordsOf(link)));
      holding(mark, [new Text(wordsOf(link))]);
      continue;
    }
    const { back, holder } = found;
    const isFirst = !numbers.has(holder);
    const number = numbers.get(holder) ?? numbers.size + 1;
    numbers.set(holder, number);
    const id = isFirst && { id: `footnote-ref-${number}` };
    holding(mark, [element('a', { href: `#footnote-${number}`, ...id }, String(number))]);
    replacements.set(back, []).set(holder, []);
    const rule = isFirst && named(prevElementSibling(holder), /^hr$/);
    if (rule) replacements.set(rule, []);
  }
  if (replacements.size === 0) return;

  replaceElements(document, (node) => {
    const isRaisedTwice = node.name === 'sup' && node.children.length === 1 && marks.has(node.children[0]);
    return isRaisedTwice ? node.children : replacements.get(node);
  });
  if (numbers.size === 0) return;
  const body = elementsIn(document, /^body$/)[0] ?? document;
  const items = [...numbers].map(([holder, number]) => itemFor(holder, number));
  setChildren(body, [...body.children, holding(element('ol', { class: 'footnotes' }), items)]);
}
