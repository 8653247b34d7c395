import { isComment, isTag, type ChildNode, type Document, type Element, type ParentNode } from 'domhandler';
import { parseDocument } from 'htmlparser2';
import { element, type AddNote } from '../text/tree.ts';
import type { Styles } from './cascade.ts';
import { pixels, readStyleAttribute } from './css.ts';
import { elementsIn, isBlank, named, rearrange } from './nodes.ts';
import { NOTES } from './wording.ts';

const LONGEST_TAG = 2000;

export function sizePictures(document: Document, styles: Styles, note: AddNote): void {
  for (const picture of elementsIn(document, /^img$/)) {
    const { attribs, parent } = picture;
    const width = pixels(styles.of(picture).width) ?? pixels(attribs.width);
    if (width === undefined || width < 1) continue;
    const rounded = String(Math.round(width));
    if (rounded !== attribs.width) delete attribs.height;
    attribs.width = rounded;

    // Docs crops a picture by showing it through a smaller span.
    const frame = parent && named(parent, /^span$/) && isTag(parent) ? styles.of(parent) : {};
    const isShifted = /margin-(?:left|top): ?-[1-9]/.test(attribs.style ?? '');
    if (frame.overflow === 'hidden' && (isShifted || (pixels(frame.width) ?? width) < width - 2)) {
      note(picture, NOTES.cropped(attribs.alt ?? ''));
    }
  }
}

function tagIn(markup: string, name: string): Element | undefined {
  const start = markup.indexOf(`<${name}`);
  const text = start < 0 ? '' : markup.slice(start, start + LONGEST_TAG);
  return parseDocument(text.slice(0, text.indexOf('>') + 1)).children.find(isTag);
}

function vmlPicture(node: ChildNode): Element | undefined {
  const markup = isComment(node) && node.data.startsWith('[if gte vml') ? node.data : '';
  const shape = markup ? tagIn(markup.replaceAll('<v:shapetype', ''), 'v:shape') : named(node, /^v:shape$/);
  const data = markup ? tagIn(markup, 'v:imagedata') : shape?.children.find((one) => named(one, /^v:imagedata$/));
  if (!data || !isTag(data) || !data.attribs.src) return undefined;
  const width = pixels(readStyleAttribute(shape?.attribs.style ?? '').normal.width);
  const alt = shape?.attribs.alt ?? '';
  return element('img', { src: data.attribs.src, alt, ...(width && { width: String(Math.round(width)) }) });
}

function withVmlPictures({ children }: ParentNode): ChildNode[] {
  return children.map((node) => {
    const picture = vmlPicture(node);
    if (!picture) return node;
    let { next } = node;
    while (next && !isTag(next) && !isComment(next) && isBlank(next)) next = next.next;
    const hasFallback = next && (isComment(next) ? next.data.includes('!vml') : named(next, /^img$/));
    return hasFallback ? node : picture;
  });
}

/** Word writes a picture in its own VML, and mostly an img after it. */
export function addMissingFallbacks(document: Document): void {
  rearrange(document, withVmlPictures);
}
