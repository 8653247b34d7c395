// Finds what a drawing holds: pictures, text boxes, and things that a page cannot show.
import { isTag, type Element } from 'domhandler';
import { pixels, readStyleAttribute } from '../css.ts';
import { elementsIn } from '../nodes.ts';
import type { NoteKind } from '../wording.ts';
import type { Relationship } from './package.ts';
import { child } from './xml.ts';

/** `part` is the picture's name in the zip. */
export type PictureFacts = { part: string; alt: string; width?: number; link?: string; isCropped: boolean };
export type Drawing = { pictures: PictureFacts[]; boxes: Element[]; isRule: boolean; lost: Set<NoteKind> };

const EMU_PER_PIXEL = 9525;
const LONGEST_ALT = 1000;

/** Of two ways to write one thing, the newer where it is a shape, and otherwise the one for older readers. */
export function chosenAlternative(alternatives: Element): Element | undefined {
  const choice = child(alternatives, 'mc:Choice');
  const isDrawing = child(choice, 'w:drawing') && /^wp[sgc]$/.test(choice?.attribs.Requires ?? '');
  return isDrawing ? choice : (child(alternatives, 'mc:Fallback') ?? choice);
}

function isCropped(picture: Element): boolean {
  const sides = Object.entries({
    ...picture.attribs,
    ...(picture.parent && isTag(picture.parent) && child(picture.parent, 'a:srcRect')?.attribs),
  });
  return sides.some(([name, amount]) => /^(?:[ltrb]|crop\w+)$/.test(name) && parseFloat(amount) > 0);
}

export function readDrawing(root: Element, relationships: Map<string, Relationship>): Drawing {
  const drawing: Drawing = { pictures: [], boxes: [], isRule: false, lost: new Set() };
  let frame: Omit<PictureFacts, 'part' | 'isCropped'> = { alt: '' };

  function addPicture(picture: Element): void {
    const { 'r:embed': embedded, 'r:id': id = embedded } = picture.attribs;
    const file = relationships.get(id ?? '');
    if (!file || file.isExternal) drawing.lost.add('linkedPicture');
    else
      drawing.pictures.push({
        ...frame,
        alt: frame.alt.slice(0, LONGEST_ALT),
        part: file.target,
        isCropped: isCropped(picture),
      });
  }

  function visit(node: Element): void {
    const { name, attribs } = node;
    if (name === 'w:txbxContent') {
      drawing.boxes.push(node);
      return;
    }
    if (name === 'wp:docPr' && /^(?:1|true)$/.test(attribs.hidden ?? '')) drawing.lost.add('removedPicture');
    if (name === 'wp:extent') frame.width = Number(attribs.cx) / EMU_PER_PIXEL;
    else if (name === 'wp:docPr') frame.alt = attribs.descr?.trim() || (attribs.title ?? '');
    else if (name === 'a:hlinkClick') frame.link = relationships.get(attribs['r:id'] ?? '')?.target;
    else if (name === 'a:blip' || (name === 'v:imagedata' && ('r:id' in attribs || 'r:href' in attribs)))
      addPicture(node);
    else if (name === 'v:shape')
      frame = { alt: attribs.alt ?? '', width: pixels(readStyleAttribute(attribs.style ?? '').normal.width) };
    else if (/OLEObject$|webVideoPr$|^w:control$/.test(name)) drawing.lost.add('embedded');
    else if (attribs['o:hr']) drawing.isRule = true;
    else if (name === 'a:graphicData' && /chart(?:ex)?$/.test(attribs.uri ?? '')) drawing.lost.add('chart');
    else if (name === 'a:graphicData' && attribs.uri?.endsWith('diagram')) drawing.lost.add('diagram');
    const inner = name === 'mc:AlternateContent' ? chosenAlternative(node) : node;
    inner?.children.filter(isTag).forEach(visit);
  }

  visit(root);
  const { pictures, boxes, isRule, lost } = drawing;
  if (lost.has('removedPicture')) return { ...drawing, pictures: [], boxes: [] };
  // An arrow or a black bar drawn over a picture is lost too.
  const shapes = elementsIn(root, /^(?:wps:wsp|v:(?:rect|roundrect|oval|line))$/).length;
  if (!isRule && (shapes > boxes.length || pictures.length + boxes.length + lost.size === 0)) lost.add('shape');
  return drawing;
}
