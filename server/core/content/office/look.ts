// How the text inside an element looks, from its tag, its style and what it inherits.
import type { Element } from 'domhandler';
import { isChosenInk, isHighlight } from './colours.ts';
import type { Style } from './css.ts';
import { isMonospace, isSymbolFont } from './fonts.ts';
import { hasClass, isBlock, isHeading } from './nodes.ts';

/** In the order in which they nest. */
export const MARKS = ['strong', 'em', 's', 'u', 'mark', 'sup', 'sub', 'code'] as const;
export type Mark = (typeof MARKS)[number];
export type Marks = Readonly<Partial<Record<Mark, boolean>>>;

export type Look = {
  marks: Marks;
  /** Marks that need no tag, since an element around the text gives them. */
  given: Marks;
  symbolFont?: string;
  isColoured?: boolean;
  align?: string;
  /** In a heading, link or the like, whose colour is the theme's and not the writer's. */
  isThemed?: boolean;
  isPreformatted?: boolean;
};

const SAME_MARK: Record<string, Mark> = { b: 'strong', i: 'em', strike: 's', del: 's', ins: 'u', tt: 'code' };
const MARK_OF_TAG = new Map([...MARKS.map((mark): [string, Mark] => [mark, mark]), ...Object.entries(SAME_MARK)]);
/** The site has its own look for these, so a style on one of them is no emphasis. */
const THEMED = /^(?:h[1-6]|blockquote|caption|figcaption|pre|code|kbd|samp)$/;
const REVIEW_CLASS = /^(?:msoIns|TrackChangeTextInsertion|TrackedChange|CommentHighlight\w*|FindHit)$/;

export const markOf = ({ name }: Element): Mark | undefined => MARK_OF_TAG.get(name);

/** Word underlines and colours what was added while changes were tracked. */
export function isReviewMarkup(node: Element): boolean {
  return hasClass(node, REVIEW_CLASS) || (node.name === 'ins' && (node.attribs.cite ?? '').startsWith('mailto:'));
}

const isSet = (value: string | undefined): value is string =>
  value !== undefined && !/^(?:inherit|unset|)$/.test(value);

/** True where the style sets a mark, and false where it takes one off. */
export function marksIn(style: Style, node: Element): Marks {
  const { 'font-weight': weight, 'font-style': slant, 'text-decoration': lines, 'vertical-align': raise } = style;
  const { 'font-family': family = node.attribs.face, 'background-color': ground } = style;
  const marks: Partial<Record<Mark, boolean>> = {};
  if (isSet(weight)) marks.strong = weight.startsWith('bold') || Number(weight) >= 600;
  if (isSet(slant)) marks.em = /^(?:italic|oblique)/.test(slant);
  if (isSet(family)) marks.code = isMonospace(family);
  // Docs styles an item's bullet on the li, and its words on their spans.
  if (isSet(lines) && !('aria-level' in node.attribs)) {
    if (lines.includes('underline')) marks.u = true;
    else if (lines === 'none') marks.u = false;
    if (lines.includes('line-through')) marks.s = true;
    else if (lines === 'none' && markOf(node) === 's') marks.s = false;
  }
  if (isBlock(node)) return marks;
  if (raise === 'super' || raise === 'sub') Object.assign(marks, { sup: raise === 'super', sub: raise === 'sub' });
  if (ground !== undefined && node.name !== 'a' && isHighlight(ground)) marks.mark = true;
  return marks;
}

export function alignmentOf({ name, attribs }: Element, style: Style): string | undefined {
  const [attribute, styled] = [attribs.align?.toLowerCase(), style['text-align']];
  if (name === 'center') return name;
  // A table's attribute places the table, and not the text in it.
  if (name === 'table') return styled ?? 'left';
  // LibreOffice puts the writer's choice in the attribute, and the default in its style sheet.
  return name === 'p' ? (attribute ?? styled) : (styled ?? attribute);
}

function givenBy(node: Element): Marks {
  if (node.name === 'a') return { u: 'href' in node.attribs };
  if (node.name === 'th' || isHeading(node)) return { strong: true };
  if (/^(?:pre|code|kbd|samp)$/.test(node.name)) return { code: true };
  const mark = markOf(node);
  return mark ? { [mark]: true } : {};
}

export function lookInside(node: Element, style: Style, outer: Look, staysAsTag: boolean): Look {
  if (isReviewMarkup(node) && !hasClass(node, /TextRun$/)) return outer;
  const { name, attribs } = node;
  const [mark, isThemed] = [markOf(node), THEMED.test(name)];
  const { color = attribs.color?.toLowerCase(), 'font-family': family = attribs.face } = style;
  const align = alignmentOf(node, style);
  const look = {
    ...outer,
    marks: { ...outer.marks, ...(mark && { [mark]: true }), ...(!isThemed && marksIn(style, node)) },
    given: staysAsTag ? { ...outer.given, ...givenBy(node) } : outer.given,
  };
  if (isSet(family)) look.symbolFont = isSymbolFont(family) ? family : undefined;
  if (isSet(color)) look.isColoured = name !== 'body' && isChosenInk(color);
  // A comment's highlight and an insertion's underline sit on the same span as the words' own emphasis.
  if (isReviewMarkup(node)) {
    Object.assign(look, {
      marks: { ...look.marks, u: outer.marks.u, mark: outer.marks.mark },
      isColoured: outer.isColoured,
    });
  }
  if (align !== undefined && isBlock(node)) look.align = attribs.dir?.toLowerCase() === 'rtl' ? undefined : align;
  if (isThemed || (name === 'a' && 'href' in attribs)) look.isThemed = true;
  if (name === 'pre') look.isPreformatted = true;
  return look;
}
