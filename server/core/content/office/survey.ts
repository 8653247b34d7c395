import type { Document, Element } from 'domhandler';
import { closest, eachElement } from './nodes.ts';

/** `plain` has nothing to tidy. `styled` is written by hand, and keeps its structure. */
export type Survey = { kind: 'plain' | 'styled' | 'office'; sheets: Element[] };

const OFFICE_CLASS =
  /(?:^|\s)(?:Mso[A-Z]|mso(?:Ins|Del|com)|WordSection\d|lst-kix_|doc-content(?:\s|$)|(?:Normal)?TextRun(?:\s|$)|OutlineElement|sd(?:foot|end)note|Apple-interchange-newline)/;
const OFFICE_ID = /^(?:docs-internal-guid|(?:cmnt|ftnt)(?:_ref)?\d+$|h\.[a-z0-9]{6,}$|_(?:ftn|edn)(?:ref)?\d+$)/;
const OFFICE_STYLE = /(?:^|[;\s])mso-|orphans: ?2; ?widows: ?2;.*(?:line-height|text-align):\S/;
const DOCS_CLASSES = /^c\d+(?: c\d+)*$/;

function isFromOffice({ name, attribs }: Element): boolean {
  if (name === 'o:p') return true;
  if (name === 'meta') return /^(?:Microsoft Word|Word\.Document|LibreOffice|OpenOffice)/.test(attribs.content ?? '');
  const { class: classes, id = attribs.name, style } = attribs;
  return (
    (classes !== undefined && OFFICE_CLASS.test(classes)) ||
    (id !== undefined && OFFICE_ID.test(id)) ||
    (style !== undefined && OFFICE_STYLE.test(style.slice(0, 2000)))
  );
}

function isStyled({ name, attribs }: Element): boolean {
  if (attribs.style !== undefined || attribs.hidden !== undefined) return true;
  return name === 'font' || name === 'center' || (attribs.align !== undefined && name !== 'td' && name !== 'th');
}

export function survey(document: Document): Survey {
  const sheets: Element[] = [];
  const seen = { office: false, style: false, docsClass: false };
  eachElement(document, (node) => {
    if (node.name === 'style') sheets.push(node);
    seen.office ||= isFromOffice(node);
    seen.style ||= isStyled(node);
    // Highlighted code has a class c1 too.
    seen.docsClass ||=
      DOCS_CLASSES.test(node.attribs.class ?? '') && node.name === 'span' && !closest(node, /^(?:pre|code)$/);
  });
  if (seen.office || (seen.docsClass && sheets.length > 0)) return { kind: 'office', sheets };
  return { kind: seen.style || sheets.length > 0 ? 'styled' : 'plain', sheets };
}
