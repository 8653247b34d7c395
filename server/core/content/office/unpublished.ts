// Takes out what the writer does not mean readers to see.
import { isTag, type Element, type ParentNode } from 'domhandler';
import { setChildren, type AddNote } from '../text/tree.ts';
import type { Styles } from './cascade.ts';
import { elementsIn, hasClass, holdsNoProse, named, wordsOf } from './nodes.ts';
import { NOTES } from './wording.ts';

/** `furniture` is the program's own, such as a comment's mark: the writer will not miss it. */
type Reason = 'comment' | 'deletion' | 'hidden' | 'margin' | 'furniture';

const firstElement = (parent: Element | undefined): Element | undefined => parent?.children.find(isTag);
const leadsTo = (node: Element | undefined, target: RegExp): boolean =>
  node?.name === 'a' && target.test(node.attribs.href ?? '');

function docsReason(node: Element): Reason | undefined {
  if (leadsTo(node, /^#cmnt\d+$/)) return 'furniture';
  if (node.name === 'p') return leadsTo(firstElement(node), /^#cmnt_ref\d+$/) ? 'comment' : undefined;
  if (node.name !== 'div') return undefined;
  const opening = firstElement(firstElement(node));
  if (leadsTo(opening, /^#cmnt_ref\d+$/)) return 'comment';
  // In a download, the body's only other divs are footnotes, the header and the footer.
  const body = named(node.parent, /^body$/);
  const isInDownload = body && hasClass(body, /^(?:doc-content|c\d+)$/) && Object.keys(node.attribs).length === 0;
  return isInDownload && !leadsTo(opening, /^#ftnt_ref\d+$/) ? 'margin' : undefined;
}

function officeReason(node: Element, styles: Styles): Reason | undefined {
  const { name, attribs } = node;
  const { 'mso-element': part = '', 'mso-hide': hide, 'mso-special-character': special } = styles.of(node);
  if (part === 'comment' || name === 'comment' || hasClass(node, /^msocomtxt$/)) return 'comment';
  if (hasClass(node, /^(?:msoDel|TrackChangeTextDeletion(?:Marker)?)$/)) return 'deletion';
  if (name === 'del' && attribs.cite?.startsWith('mailto:')) return 'deletion';
  if (/^(?:header|footer)$/i.test(part || (name === 'div' ? (attribs.title ?? attribs.type ?? '') : '')))
    return 'margin';
  // mso-hide:screen is on the page numbers of a table of contents.
  if (hide === 'screen' || special === 'comment' || /^field-|-separator$/.test(part)) return 'furniture';
  if (hasClass(node, /^(?:msocomanchor|msocomoff|comment-indicator|EOP)$/)) return 'furniture';
  return docsReason(node);
}

function isHidden(node: Element, styles: Styles): boolean {
  const { display, visibility, 'mso-hide': hide } = styles.of(node);
  return 'hidden' in node.attribs || display === 'none' || visibility === 'hidden' || hide === 'all';
}

function messageFor(node: Element, reason: Reason): string | undefined {
  if (reason === 'furniture') return undefined;
  const words = wordsOf(node).trim();
  if (reason === 'comment') return NOTES.comment(words.replace(/^\[\w{1,12}\]/, ''));
  if (words) return NOTES[reason](words);
  if (node.name !== 'img' && elementsIn(node, /^img$/).length === 0) return undefined;
  return reason === 'margin' ? NOTES.margin('') : NOTES.removedPicture();
}

export function removeUnpublished(parent: ParentNode, styles: Styles, isOffice: boolean, note: AddNote): void {
  const kept = parent.children.filter((child) => {
    if (!isTag(child)) return true;
    const reason = (isOffice && officeReason(child, styles)) || (isHidden(child, styles) && 'hidden');
    if (!reason) {
      if (!holdsNoProse(child)) removeUnpublished(child, styles, isOffice, note);
      return true;
    }
    const message = messageFor(child, reason);
    if (message) note(child, message);
    return false;
  });
  if (kept.length < parent.children.length) setChildren(parent, kept);
}
