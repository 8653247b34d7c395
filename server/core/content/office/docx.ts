import type { Document, Element } from 'domhandler';
import { parseDocument } from 'htmlparser2';
import { megabytes } from '../disk.ts';
import { Unreadable } from '../problem.ts';
import { convertToHtml, type SimplePart } from './docx/convert.ts';
import { damaged, DOCX_LIMITS, tooLong } from './docx/limits.ts';
import { readNumbering } from './docx/numbering.ts';
import { notWord, openPackage, type Relationship, type WordPackage } from './docx/package.ts';
import { restore } from './docx/restore.ts';
import { simplify, type Reading } from './docx/simplify.ts';
import { readWordStyles } from './docx/styles.ts';
import { writeSource } from './docx/write-source.ts';
import { child, children, typedText } from './docx/xml.ts';
import { elementsIn, isBlank, named, wordsOf } from './nodes.ts';
import { tidyOfficeHtml } from './tidy.ts';
import { NOTES, type NoteKind } from './wording.ts';

/** Each `<img src>` of `html` is a key of `pictures`. */
export type WordText = { html: string; pictures: Map<string, Buffer>; notes: string[] };

type Part = { root: Element; relationships: Map<string, Relationship> };

const MOST_NOTES_OF_A_KIND = 10;

function createNotes(): { add: Reading['note']; all: () => string[] } {
  const byKind = new Map<NoteKind, Set<string>>();
  return {
    add: (kind, words) => byKind.set(kind, (byKind.get(kind) ?? new Set<string>()).add(NOTES[kind](words))),
    all: () =>
      [...byKind.values()].flatMap((notes) => {
        const more = notes.size - MOST_NOTES_OF_A_KIND;
        const shown = [...notes].slice(0, MOST_NOTES_OF_A_KIND);
        return more > 0 ? shown.with(-1, `${shown.at(-1)} The same goes for ${more} more.`) : shown;
      }),
  };
}

function namesOf(type: string, relationships: Map<string, Relationship>): string[] {
  const related = [...relationships.values()].filter((one) => one.type === type && !one.isExternal);
  return [...new Set(related.map(({ target }) => target))];
}

async function readPart(file: WordPackage, name: string | undefined): Promise<Part | undefined> {
  const root = name === undefined ? undefined : await file.xml(name);
  return root && { root, relationships: await file.relationships(name ?? '') };
}

async function readMainPart(file: WordPackage): Promise<Part> {
  const [stated] = namesOf('officeDocument', await file.relationships(''));
  const main = await readPart(file, stated ?? 'word/document.xml');
  if (!main && stated) throw damaged();
  if (!main || !child(main.root, 'w:body')) throw notWord();
  return main;
}

async function noteMargins(file: WordPackage, { relationships }: Part, note: Reading['note']): Promise<void> {
  for (const name of [...namesOf('header', relationships), ...namesOf('footer', relationships)]) {
    const root = await file.xml(name);
    const words = root ? typedText(root).trim() : '';
    const hasDrawing = root && elementsIn(root, /^w:(?:drawing|pict)$/).length > 0;
    // A page number alone is no loss.
    if (hasDrawing || /[^\d\s|/-]/.test(words)) note('margin', words);
  }
}

/** The fields at the top are read from plain paragraphs, and "title: …" is often typed in the Title style. */
function unstyleTitleField({ children: blocks }: Document): void {
  const first = named(
    blocks.find((block) => !isBlank(block)),
    /^p$/,
  );
  if (first && /^\s*title\s*:/i.test(wordsOf(first))) first.attribs = { class: 'MsoNormal' };
}

/** Reads a Word document as HTML, with notes on what it leaves out. Throws `Unreadable` for a file that it cannot read. */
export async function readDocx(bytes: Buffer): Promise<WordText> {
  const file = await openPackage(bytes);
  const main = await readMainPart(file);
  const related = (type: string): Promise<Part | undefined> => readPart(file, namesOf(type, main.relationships)[0]);

  const notes = createNotes();
  const styleOf = readWordStyles((await related('styles'))?.root);
  const nextNumber = readNumbering((await related('numbering'))?.root, styleOf);
  const reading: Reading = { styleOf, nextNumber, note: notes.add, standIns: [], notesMarked: new Set(), size: 0 };
  const parts: SimplePart[] = [];
  for (const [name, part] of Object.entries({
    document: main,
    footnotes: await related('footnotes'),
    endnotes: await related('endnotes'),
  })) {
    if (part)
      parts.push({
        name,
        content: simplify(part.root, part.relationships, reading),
        relationships: part.relationships,
      });
  }
  for (const comment of children((await related('comments'))?.root, 'w:comment'))
    notes.add('comment', typedText(comment));
  await noteMargins(file, main, notes.add);

  const document = parseDocument(await convertToHtml(parts));
  const pictures = await restore(document, reading, file);
  unstyleTitleField(document);
  const lostLooks: string[] = [];
  tidyOfficeHtml(document, (_, message) => lostLooks.push(message));
  if (document.children.every(isBlank)) {
    throw new Unreadable(
      [
        'The document has no text or picture that can be published.',
        notes.all()[0] ?? 'Check that it is the right file, and that it was saved.',
      ].join(' '),
    );
  }
  const html = writeSource(document);
  if (Buffer.byteLength(html) > DOCX_LIMITS.htmlBytes)
    throw tooLong(`its text is more than ${megabytes(DOCX_LIMITS.htmlBytes)}`);
  return { html, pictures, notes: [...notes.all(), ...lostLooks] };
}
