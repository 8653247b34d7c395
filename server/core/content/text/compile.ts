// The first half of the pipeline: all the parsing, which needs no database and no file. fill-in.ts is the second.
import type { AnyNode, Document, Element } from 'domhandler';
import { findAll } from 'domutils';
import type { Source } from '#shared/contracts/source.ts';
import { withoutNoise } from '#shared/rules/typed-text.ts';
import { tidyOfficeHtml } from '../office/tidy.ts';
import type { Remark } from '../problem.ts';
import { keepAllowed } from './allow-list.ts';
import { linkAnchors } from './anchors.ts';
import { parseWithinLimits, PastLimit } from './limits.ts';
import { mendLink } from './links.ts';
import { renderMarkdown } from './markdown.ts';
import type { FileSlot } from './opening-tag.ts';
import { isAmongWords, mendPicture } from './pictures.ts';
import { linesOf, placeOf, placesInMarkdown } from './source-lines.ts';
import { showStrayTags } from './stray-tags.ts';
import type { AddNote } from './tree.ts';
import { writeHtml } from './write-html.ts';

/** `origin` is the site's own, by which its pages are known among the links. */
export type TextToCompile = Pick<Source, 'format' | 'text'> & { origin: string };

export type Compiled = {
  parts: (string | FileSlot)[];
  notes: Remark[];
  /** Links within the site, each with the first line that has it. */
  sitePaths: Map<string, number>;
  /** Set for a text past a limit, which then has no parts. */
  refusal?: Remark;
};

type Rendered = { html: string; notes: Remark[]; lineAt: (offset: number, node?: AnyNode) => number };

function fromMarkdown(text: string): Rendered {
  const { html, origins, notes } = renderMarkdown(text);
  const [lineOf, placeInSource] = [linesOf(text), placesInMarkdown(text, origins)];
  return {
    html,
    notes: notes.map(({ offset, message }) => ({ line: lineOf(offset), message })),
    lineAt: (offset, node) => lineOf(placeInSource(offset, node)),
  };
}

function fromHtml(text: string): Rendered {
  const html = showStrayTags(text);
  return { html, notes: [], lineAt: linesOf(html) };
}

function compileTree(document: Document, { notes, lineAt }: Rendered, origin: string): Compiled {
  const lineOf = (node: AnyNode): number => lineAt(placeOf(node), node);
  const note: AddNote = (node, message) => notes.push({ line: lineOf(node), message });
  tidyOfficeHtml(document, note);
  keepAllowed(document, note);
  const elements = findAll(() => true, document.children);
  linkAnchors(elements, note);

  const slots = new Map<Element, FileSlot>();
  const sitePaths = new Map<string, number>();
  for (const node of elements) {
    if (node.name === 'img') {
      const reference = mendPicture(node, note);
      if (reference === '') note(node, 'A picture names no file, so it is left out.');
      if (!reference) continue;
      const slot = { reference, line: lineOf(node), attributes: node.attribs, isAmongWords: isAmongWords(node) };
      slots.set(node, { kind: 'picture', ...slot });
    } else if (node.name === 'a') {
      const open = mendLink(node, origin, note);
      if (open && 'attachment' in open) {
        const slot = { reference: open.attachment, line: lineOf(node), attributes: node.attribs, isAmongWords: true };
        slots.set(node, { kind: 'attachment', ...slot });
      } else if (open && !sitePaths.has(open.sitePath)) sitePaths.set(open.sitePath, lineOf(node));
    }
  }
  return { parts: writeHtml(document, slots), notes, sitePaths };
}

function refused(refusal: Remark): Compiled {
  return { parts: [], notes: [], sitePaths: new Map(), refusal };
}

export function compile({ format, text: written, origin }: TextToCompile): Compiled {
  const text = withoutNoise(written);
  let rendered: Rendered | undefined;
  try {
    rendered = format === 'markdown' ? fromMarkdown(text) : fromHtml(text);
    return compileTree(parseWithinLimits(rendered.html), rendered, origin);
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    const { offset, message } = error;
    return refused({ message, ...(offset !== undefined && { line: (rendered?.lineAt ?? linesOf(text))(offset) }) });
  }
}
