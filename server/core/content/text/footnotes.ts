import type { Parser, Token, TokenizerAndRendererExtension } from 'marked';

// Lines that follow at once belong to it, as do indented ones after a gap.
const DEFINITION =
  /^ {0,3}\[\^([^\]\s]+)\]:[ \t]*(.*(?:\n(?! {0,3}(?:\[\^|#{1,6} |[>*+-] |\d+[.)] |```|~~~|[|<])).*\S.*|\n+(?: {2,}|\t)\S.*|\n+ {4}.*)*)\n?/;
const NEXT_DEFINITION = /\n(?= {0,3}\[\^[^\]\s]+\]:)/;
const MARK = /^\[\^([^\]\s]+)\]/;

/** `rest` is how much of the text was left at its start, by which it is found again. */
type Footnote = { raw: string; rest: number; tokens: Token[]; number?: number };

export type Footnotes = {
  extensions: TokenizerAndRendererExtension[];
  /** Where a paragraph must end, if it runs into a footnote's text. */
  paragraphEnd: (paragraph: string) => number;
  /** The list that ends the text, piece by piece, each with the source that it came from. */
  list: (parser: Parser) => { html: string; rest: number }[];
  /** Call after `list`. */
  unused: () => string[];
  undefinedMarks: ReadonlySet<string>;
};

/** For one text. Notes are numbered in the order in which they are first referred to. */
export function createFootnotes(): Footnotes {
  const byLabel = new Map<string, Footnote>();
  const repeated: string[] = [];
  const numbered: Footnote[] = [];
  const undefinedMarks = new Set<string>();

  const definition: TokenizerAndRendererExtension = {
    name: 'footnote',
    level: 'block',
    tokenizer(source) {
      const [raw, label = '', text = ''] = DEFINITION.exec(source) ?? [];
      if (raw === undefined) return undefined;
      const tokens = this.lexer.blockTokens(text.replace(/^(?: {1,4}|\t)/gm, ''), []);
      if (byLabel.has(label.toLowerCase())) repeated.push(raw);
      else byLabel.set(label.toLowerCase(), { raw, rest: source.length, tokens });
      return { type: 'footnote', raw };
    },
    renderer: () => '',
  };

  const mark: TokenizerAndRendererExtension = {
    name: 'footnoteMark',
    level: 'inline',
    tokenizer(source) {
      const [raw, label = ''] = MARK.exec(source) ?? [];
      if (raw === undefined) return undefined;
      if (byLabel.has(label.toLowerCase())) return { type: 'footnoteMark', raw };
      // [^a-z] is a pattern, and no footnote.
      if (/^\d+$/.test(label)) undefinedMarks.add(raw);
      return undefined;
    },
    renderer({ raw }) {
      const footnote = byLabel.get(raw.slice(2, -1).toLowerCase());
      if (!footnote) return raw;
      const isFirst = footnote.number === undefined;
      const number = (footnote.number ??= numbered.push(footnote));
      return `<sup><a href="#note-${number}"${isFirst ? ` id="note-ref-${number}"` : ''}>${number}</a></sup>`;
    },
  };

  function list(parser: Parser): ReturnType<Footnotes['list']> {
    const items = [];
    // One note may refer to another, which then joins the list as it is walked.
    for (const { rest, tokens, number } of numbered) {
      const back = ` <a href="#note-ref-${number}" aria-label="Back to the text">↩︎</a>`;
      const text = parser.parse(tokens).trimEnd();
      const linked = text.endsWith('</p>') ? `${text.slice(0, -4)}${back}</p>` : text + back;
      items.push({ rest, html: `<li id="note-${number}">${linked}</li>\n` });
    }
    return items.length > 0
      ? [{ rest: 0, html: '<ol class="footnotes">\n' }, ...items, { rest: 0, html: '</ol>' }]
      : [];
  }

  return {
    extensions: [definition, mark],
    paragraphEnd: (paragraph) => paragraph.search(NEXT_DEFINITION),
    list,
    unused: () => [...[...byLabel.values()].filter(({ number }) => !number).map(({ raw }) => raw), ...repeated],
    undefinedMarks,
  };
}
