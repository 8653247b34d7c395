// Gets the fields and the text out of a file, whichever program saved it.
import path from 'node:path';
import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import type { Source } from '#shared/contracts/source.ts';
import { decodeText } from './decode-text.ts';
import { findIgnoringCase, megabytes, readUpTo } from './disk.ts';
import { liftPictures, type Lifted } from './embedded-pictures.ts';
import { fieldNamed, nearestField, type FieldRules } from './fields.ts';
import { takeFields } from './fields-in-document.ts';
import { contentFileAt, type ContentFile } from './find-files.ts';
import { splitFile, type FrontMatter, type ShapeOf } from './front-matter.ts';
import { quoted, Unreadable } from './problem.ts';

const MOST_BYTES_PER_CHARACTER = 4;

export type OpenText = Lifted & {
  file: string;
  format: Source['format'];
  /** The file's line on which the text starts. A Word document has no lines. */
  firstLine: number | undefined;
  notes: string[];
};

export class NoFrontMatter extends Unreadable {}

export function tooMuchText(size: number): Unreadable {
  const limit = megabytes(CONTENT_LIMITS.textBytes);
  return new Unreadable(`The text is ${megabytes(size)} and the limit is ${limit}. Shorten it, or attach it as a PDF.`);
}

async function readWhole({ file, format }: Pick<ContentFile, 'file' | 'format'>): Promise<OpenText> {
  const { documentBytes, textBytes } = CONTENT_LIMITS;
  const tooLarge = (size: number): string =>
    `The file is ${megabytes(size)}. The limit is ${megabytes(textBytes)} of text, and ${megabytes(documentBytes)} with the pictures in it. Shorten it, and keep images in files of their own.`;
  const bytes = await readUpTo(file, documentBytes, tooLarge);
  if (format === 'docx') {
    // Loaded only now, since it takes longer to load than most files do to read.
    const { readDocx } = await import('./office/docx.ts');
    const { html, pictures, notes } = await readDocx(bytes);
    const lifted = new Map([...pictures].map(([name, picture]) => [name, { bytes: picture, address: name }]));
    return { file, format: 'html', text: html, pictures: lifted, firstLine: undefined, notes };
  }
  const mayHoldPictures = (): boolean => bytes.includes('base64,') || bytes.includes('base64', 0, 'utf16le');
  if (bytes.length > textBytes * MOST_BYTES_PER_CHARACTER && !mayHoldPictures()) throw tooMuchText(bytes.length);
  return { file, format, ...liftPictures(decodeText(bytes)), firstLine: 1, notes: [] };
}

/** Less the blank lines around it, which are no part of what is stored. */
function withText(opened: OpenText, body: string, bodyLine: number): OpenText {
  const blank = /^(?:[ \t]*\n)*/.exec(body)?.[0] ?? '';
  const firstLine = opened.firstLine && bodyLine + blank.split('\n').length - 1;
  return { ...opened, text: body.slice(blank.length).trimEnd(), firstLine };
}

function withFields(opened: OpenText, rules: FieldRules<string>): (FrontMatter & { text: OpenText }) | undefined {
  const shapeOf: ShapeOf = (key) => {
    const name = fieldNamed(rules, key);
    return name === undefined ? undefined : rules[name]?.kind === 'structure' ? 'structure' : 'scalar';
  };
  const split = opened.firstLine === undefined ? undefined : splitFile(opened.text, shapeOf);
  if (split) return { ...split, text: withText(opened, split.body, split.bodyLine) };
  const typed =
    opened.format === 'html' && takeFields(opened.text, shapeOf, (key) => nearestField(rules, key) !== undefined);
  return typed ? { ...typed, text: withText(opened, typed.body, 1) } : undefined;
}

export async function openFile(
  file: ContentFile,
  rules: FieldRules<string>,
): Promise<FrontMatter & { text: OpenText }> {
  const opened = await readWhole(file);
  const split = withFields(opened, rules);
  if (split) return split;
  if (opened.format === 'markdown') {
    throw new NoFrontMatter(
      'The file has no front matter. Begin it with a line of ---, the fields, and another line of ---.',
    );
  }
  throw new NoFrontMatter(
    'The file has no front matter. Type the fields as its first lines, such as "title: Cloud Day"; ' +
      `or keep them in a .md file, with "body: ${path.basename(file.file)}".`,
  );
}

/** The file that a `body` field names. All of it is text. */
export async function openBody(reference: string, folder: string, rules: FieldRules<string>): Promise<OpenText> {
  const found = await findIgnoringCase(path.resolve(folder, reference.replaceAll('\\', '/')));
  if (!found)
    throw new Unreadable(`${quoted(reference)} is not in ${path.resolve(folder)}. Put it there, or correct the name.`);
  const file = contentFileAt(path.join(folder, path.relative(folder, found)));
  if (!file)
    throw new Unreadable(
      `${quoted(reference)} cannot be read. Save it as Word (.docx), Markdown (.md) or HTML (.html).`,
    );
  const opened = await readWhole(file);
  if (withFields(opened, rules)?.entries.some(({ key }) => fieldNamed(rules, key) === 'title')) {
    throw new Unreadable(`${quoted(reference)} has fields of its own. Take them out of it, or publish it by itself.`);
  }
  return withText(opened, opened.text, 1);
}
