// Leaves only what web will show, and says what else the writer will miss.
import { isTag, isText, Text, type ChildNode, type Element, type ParentNode } from 'domhandler';
import { textContent } from 'domutils';
import { PROSE_ATTRIBUTES, PROSE_CLASSES, PROSE_TAGS, RENAMED_TAGS } from '#shared/rules/prose-html.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { quoted } from '../problem.ts';
import { EMBEDS, linkCardFor } from './embeds.ts';
import { isKnownTag } from './stray-tags.ts';
import { setChildren, type AddNote } from './tree.ts';

const ALLOWED: ReadonlySet<string> = new Set(PROSE_TAGS);
const RENAMED = new Map(Object.entries({ ...RENAMED_TAGS, tt: 'code', xmp: 'pre', menu: 'ul', acronym: 'abbr' }));
const NEVER_SHOWN = /^(?:title|meta|link|base|xml|source|track|param|annotation|rp)$/;
const BOXES = /^(?:section|article|aside|header|footer|main|nav|center|form|fieldset|legend|hgroup|dialog|search)$/;
const BLOCKS = /^(?:p|h\d|div|ul|ol|dl|pre|table|figure|blockquote|details|address|hr)$/;
const MAY_BE_EMPTY = /^(?:alt|open|reversed)$/;

const A_FORM = 'is left out, since a page cannot hold a form of its own. Link to the form.';
const TO_SHOW_CODE = 'To show it as code, put it between backticks, or write its < as &lt;.';
const LEFT_OUT = new Map(
  Object.entries({
    script: `is left out, since a page runs no script of its own. ${TO_SHOW_CODE}`,
    style: `is left out, since the site sets the look of the text. ${TO_SHOW_CODE}`,
    noscript: 'is left out.',
    template: 'is left out.',
    noembed: 'is left out.',
    noframes: 'is left out.',
    svg: 'is left out. Save the drawing as an .svg file, and add it as a picture.',
    canvas: 'is left out. Add a picture of it.',
    map: 'is left out, so parts of the picture cannot be clicked.',
    input: A_FORM,
    select: A_FORM,
    textarea: A_FORM,
  }),
);

function described(node: Element): string {
  const words = cleanLine(textContent(node).slice(0, 500)) || node.attribs.src;
  return `The <${node.name}>${words ? ` with ${quoted(words)}` : ''}`;
}

function keepAttributes(node: Element, note: AddNote): void {
  const kept: Record<string, string> = {};
  for (const [name, value] of Object.entries(node.attribs)) {
    const isAllowed = PROSE_ATTRIBUTES['*']?.includes(name) || PROSE_ATTRIBUTES[node.name]?.includes(name);
    const classes = name === 'class' && value.split(/\s+/).filter((one) => PROSE_CLASSES[node.name]?.includes(one));
    if (classes && classes.length > 0) kept.class = classes.join(' ');
    else if (isAllowed && (value !== '' || MAY_BE_EMPTY.test(name) || name === 'href')) kept[name] = value;
    else if (name === 'name' && node.name === 'a') kept.id ??= value;
    else if (/^on[a-z]+$/.test(name))
      note(node, `${described(node)} loses its ${name}, since a page runs no script of its own.`);
  }
  delete kept.tabindex;
  node.attribs = kept;
}

function tickFor(box: Element): ChildNode[] {
  const item = [box.parent, box.parent?.parent].find((node) => node && isTag(node) && node.name === 'li');
  if (item && isTag(item)) item.attribs.class = 'task';
  return [new Text('checked' in box.attribs ? '☑' : '☐')];
}

/** A style sheet in the head of a document, or beside an office's markup, is nothing that the writer typed. */
const isTyped = (node: Element): boolean =>
  node.name !== 'style' || !(node.parent && isTag(node.parent) && /^(?:head|html)$/.test(node.parent.name));

function allowed(node: Element, note: AddNote): ChildNode[] {
  if (NEVER_SHOWN.test(node.name)) return [];
  if (EMBEDS.has(node.name)) return linkCardFor(node, note);
  if (node.name === 'input' && node.attribs.type?.toLowerCase() === 'checkbox') return tickFor(node);
  const why = LEFT_OUT.get(node.name);
  if (why) {
    if (isTyped(node)) note(node, `${described(node)} ${why}`);
    return [];
  }
  if (node.name === 'math') note(node, `${described(node)} is shown as plain text. Add a picture of the formula.`);
  else if (node.name === 'button') note(node, `${described(node)} is shown as plain text. Make it a link.`);
  else if (!isKnownTag(node.name) && !isWithinFormula(node)) {
    note(node, `${described(node)} is no HTML tag, so only its words are shown. ${TO_SHOW_CODE}`);
  }

  keepAllowed(node, note);
  const hasLooseText = (child: ChildNode): boolean =>
    isText(child) ? child.data.trim() !== '' : isTag(child) && !BLOCKS.test(child.name);
  node.name = RENAMED.get(node.name) ?? (BOXES.test(node.name) && node.children.some(hasLooseText) ? 'div' : node.name);
  // A link may lead here.
  if (!ALLOWED.has(node.name) && !(node.attribs.id && BOXES.test(node.name))) return node.children;
  if (!ALLOWED.has(node.name)) node.name = 'div';
  keepAttributes(node, note);
  return [node];
}

function isWithinFormula({ parent }: Element): boolean {
  return parent !== null && isTag(parent) && (parent.name === 'math' || isWithinFormula(parent));
}

export function keepAllowed(parent: ParentNode, note: AddNote): void {
  if (parent.children.every(isText)) return;
  setChildren(
    parent,
    parent.children.flatMap((child) => (isTag(child) ? allowed(child, note) : isText(child) ? child : [])),
  );
}
