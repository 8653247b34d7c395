import { DomHandler, type Document } from 'domhandler';
import { Parser } from 'htmlparser2';
import { PROSE_LIMITS } from '#shared/rules/prose-html.ts';

const count = (number: number): string => number.toLocaleString('en');

const REFUSALS = {
  size: `The text makes more than ${count(PROSE_LIMITS.size)} characters of HTML. Split it, or attach it as a PDF.`,
  elements: `The text has more than ${count(PROSE_LIMITS.elements)} parts, such as table cells, list items and links. Split it, or attach it as a PDF.`,
  depth: `The text nests quotations, lists or tags more than ${PROSE_LIMITS.depth} deep. Flatten them, and close every tag.`,
};

/** `offset` is where the limit was passed, in whichever text was being read. */
export class PastLimit extends Error {
  override name = 'PastLimit';
  offset: number | undefined;

  constructor(limit: keyof typeof REFUSALS, offset?: number) {
    super(REFUSALS[limit]);
    this.offset = offset;
  }
}

class LimitedHandler extends DomHandler {
  #elements = 0;

  override onopentag(name: string, attributes: Record<string, string>): void {
    super.onopentag(name, attributes);
    const offset = this.tagStack.at(-1)?.startIndex ?? undefined;
    // The document itself is on the stack.
    if (this.tagStack.length - 1 > PROSE_LIMITS.depth) throw new PastLimit('depth', offset);
    if (++this.#elements > PROSE_LIMITS.elements) throw new PastLimit('elements', offset);
  }
}

/** Stops at the first element past a limit. It is the parser that web's sanitiser uses, so both see the same tree. */
export function parseWithinLimits(html: string): Document {
  if (html.length > PROSE_LIMITS.size) throw new PastLimit('size');
  const handler = new LimitedHandler(null, { withStartIndices: true });
  new Parser(handler).end(html);
  return handler.root;
}
