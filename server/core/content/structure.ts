// A field whose value is a list or a map: ordinary YAML, with the tolerance for what people type that a single value has.
import { isNode, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { BLOCK_SCALAR, scalarOf } from './front-matter.ts';
import { Unreadable } from './problem.ts';

export type Structure = {
  /** Its every value is a string, or null. */
  value: unknown;
  /** How many lines below the field's name something in it stands. */
  lineOf: (path: PropertyKey[]) => number;
};

export class UnreadableAt extends Unreadable {
  readonly linesBelow: number;

  constructor(message: string, linesBelow: number) {
    super(message);
    this.linesBelow = linesBelow;
  }
}

// The indent with its dashes; a key; and what follows. A key that touches its value is one word, and no scheme.
const LINE = /^([ ]*(?:-(?: +|$))*)(?:("[^"]*"|'[^']*'|[^\s"'[{#][^:]*?) *:(?: +|$)|([a-z_]+):(?!\/\/))?(.*)$/;
const LEFT_TO_YAML = /^(?:[[{].*|[\]}],?|[&*][\w-]+(?:\s.*)?|#.*|)$/;

/** Quotes a plain value that YAML would cut short or refuse: `Zero Trust: a primer`, `Meetup #5`, `@gardawan`. */
function mendValue(value: string): string {
  if (LEFT_TO_YAML.test(value) || BLOCK_SCALAR.test(value) || /^["']/.test(value)) return value;
  return /: |:$| #\S|^[@`%!“‘]/.test(value) ? JSON.stringify(scalarOf(value, 'prose') ?? '') : value;
}

function mended(source: string): string {
  if (/^[[{]/.test(source)) return source.replace(/“([^“”\n]*)”/g, (_quoted, words: string) => JSON.stringify(words));
  let blockIndent = Infinity;
  let flowDepth = 0;
  const lines = source.split('\n').map((written) => {
    const line = written.replace(/^\s+/, (indent) => indent.replaceAll('\t', '    ').replace(/\s/g, ' '));
    const [, lead = '', spacedKey, touchingKey, value = ''] = LINE.exec(line) ?? [];
    if (line.trim() === '' || line.length - line.trimStart().length > blockIndent) return line;
    blockIndent = BLOCK_SCALAR.test(value) ? lead.length : Infinity;
    if (flowDepth > 0 || /^[[{]/.test(value)) {
      flowDepth += (line.match(/[[{]/g) ?? []).length - (line.match(/[\]}]/g) ?? []).length;
      return line;
    }
    const key = spacedKey ?? touchingKey;
    return `${lead}${key === undefined ? '' : `${key}: `}${mendValue(value.trim())}`;
  });
  return lines.join('\n');
}

function parsed(source: string): { document: Document.Parsed; lineCounter: LineCounter } {
  const lineCounter = new LineCounter();
  const options = {
    schema: 'failsafe',
    customTags: ['merge'],
    prettyErrors: false,
    logLevel: 'error',
  } satisfies Parameters<typeof parseDocument>[1];
  return { document: parseDocument(`value: ${source}`, { ...options, lineCounter }), lineCounter };
}

/** Whether YAML reads it, and as it was meant: no "#5" taken for a comment, and no curly quotes for words. */
function isSound(document: Document.Parsed): boolean {
  let sound = document.errors.length === 0;
  visit(document, {
    Scalar(_key, { type, comment, value }) {
      if (type === 'PLAIN' && (/^\S/.test(comment ?? '') || /^[“‘]/.test(String(value)))) sound = false;
    },
  });
  return sound;
}

// Pasted from a web page. Within a value one may be part of a file's name.
const NO_BREAK_BY_PUNCTUATION = /(?<=[:,[{]|(?:^|\s)-)\u00A0+|\u00A0{1,80}(?=[\]}#])/g;

export function structureOf(written: string): Structure {
  const source = written.replace(NO_BREAK_BY_PUNCTUATION, ' ');
  const asWritten = parsed(source);
  const { document, lineCounter } = isSound(asWritten.document) ? asWritten : parsed(mended(source));
  const linesTo = (offset: number): number => lineCounter.linePos(offset).line - 1;
  const [error] = document.errors;
  if (error) {
    const remedy = 'Indent the lines of one item alike, and put quotes around a value that has brackets or commas.';
    throw new UnreadableAt(`This is not YAML that can be read: ${error.message}. ${remedy}`, linesTo(error.pos[0]));
  }

  function lineOf(path: PropertyKey[]): number {
    const node = document.getIn(['value', ...path], true);
    if (isNode(node) && node.range) return linesTo(node.range[0]);
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 0;
  }
  try {
    const node = document.get('value', true);
    return { value: isNode(node) ? node.toJS(document) : null, lineOf };
  } catch (cause) {
    throw new Unreadable(
      'A * or << here refers to no & above it, or too often. Write the value out, or put it in quotes.',
      { cause },
    );
  }
}
