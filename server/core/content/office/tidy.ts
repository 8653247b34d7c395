import type { Document, Element } from 'domhandler';
import type { AddNote } from '../text/tree.ts';
import { readStyles, type Styles } from './cascade.ts';
import { joinCodeBlocks } from './code-blocks.ts';
import { markEmphasis } from './emphasis.ts';
import { gatherFootnotes } from './footnotes.ts';
import { dropUnusedAttributes, unwrapRedirects } from './links.ts';
import { readChecklists, readListMarkers } from './list-markers.ts';
import { nestLists, typeNumberedLists } from './lists.ts';
import { eachElement } from './nodes.ts';
import { applyParagraphStyles, groupStyledParagraphs } from './paragraph-styles.ts';
import { addMissingFallbacks, sizePictures } from './pictures.ts';
import { removeSpacers, unwrapBoxes, unwrapLoneParagraphs } from './spacing.ts';
import { survey } from './survey.ts';
import { readCells } from './tables.ts';
import { removeUnpublished } from './unpublished.ts';

const LONGEST_ATTRIBUTE = 300;

/** These are read again for each thing inside their element. */
function shortenAttributes({ attribs }: Element): void {
  for (const name of ['class', 'face', 'align']) {
    const value = attribs[name];
    if (value && value.length > LONGEST_ATTRIBUTE) attribs[name] = value.slice(0, LONGEST_ATTRIBUTE);
  }
}

function rebuild(document: Document, styles: Styles, note: AddNote): void {
  // These read the spans and comments that `markEmphasis` takes away.
  addMissingFallbacks(document);
  dropUnusedAttributes(document);
  applyParagraphStyles(document, styles);
  readChecklists(document);
  const places = readListMarkers(document, styles, note);
  markEmphasis(document, styles, true, note);

  gatherFootnotes(document, note);
  unwrapBoxes(document);
  // While code still has its indents and empty lines.
  joinCodeBlocks(document);
  removeSpacers(document);
  nestLists(document, styles, places);
  groupStyledParagraphs(document);
  unwrapLoneParagraphs(document);
}

/**
 * Says with tags what a text says with styles, and takes out what is hidden in it. HTML from Word, Google Docs or
 * LibreOffice also gets its real structure. HTML with no styles is left as it is.
 */
export function tidyOfficeHtml(document: Document, note: AddNote): void {
  const { kind, sheets } = survey(document);
  if (kind === 'plain') return;
  const isOffice = kind === 'office';
  eachElement(document, shortenAttributes);
  const styles = readStyles(document, sheets, note);
  removeUnpublished(document, styles, isOffice, note);
  unwrapRedirects(document);
  sizePictures(document, styles, note);
  typeNumberedLists(document, styles);
  readCells(document, styles, isOffice);
  if (isOffice) rebuild(document, styles, note);
  else markEmphasis(document, styles, false, note);
}
