import { Marked, Parser, Tokenizer, type Token, type TokenizerObject } from 'marked';
import { PROSE_LIMITS } from '#shared/rules/prose-html.ts';
import { quoted } from '../problem.ts';
import { createFootnotes } from './footnotes.ts';
import { PastLimit } from './limits.ts';
import { tagRules } from './markdown-tags.ts';
import { showStrayTags } from './stray-tags.ts';
import { isTypedAsLines, withLineBreaks } from './typed-lines.ts';
import { unshownText } from './unshown-text.ts';

// CommonMark takes a space as the end of the path, and would print ![](my photo.jpg) as it stands.
const FILE_WITH_SPACES =
  /^(!?)\[([^\]\n]*)\]\(([^<>()"\n]*(?:\(\d+\)[^<>()"\n]*)?\.(?:jpe?g|png|webp|svg|gif|avif|heic|pdf))(?: +("[^"\n]*"|'[^'\n]*'|“[^”\n]*”))? *\)/i;
const TABLE = /^(.*)\n *[|:-][ |:-]*((?:\n.*\S.*)*)/;

/** Where a piece of the HTML starts, and where its source does. */
export type Origin = { html: number; source: number };
export type RenderedMarkdown = { html: string; origins: Origin[]; notes: { offset: number; message: string }[] };

const readFileLink: TokenizerObject['link'] = function (source) {
  const [raw, bang, text = '', href = '', title] = FILE_WITH_SPACES.exec(source) ?? [];
  if (!raw || !href.trim().includes(' ')) return false;
  const written = `${bang}[${text}](<${href.trim()}>${title ? ` "${title.slice(1, -1).replaceAll('"', '\\"')}"` : ''})`;
  const token = Tokenizer.prototype.link.call(this, written);
  return token ? { ...token, raw } : false;
};

/** marked does the work for all that lies within before anything can be counted, so these two are stopped ahead. */
function limitRules(text: string): Pick<TokenizerObject, 'table' | 'list' | 'blockquote'> {
  let cells = 0;
  let depth = 0;
  const refuse = (limit: 'depth' | 'elements', source: string): PastLimit =>
    new PastLimit(limit, Math.max(0, text.indexOf(source.slice(0, 80).split('\n', 1).join(''))));
  function nested<Result>(source: string, read: () => Result): Result {
    if (++depth > PROSE_LIMITS.depth) throw refuse('depth', source);
    const token = read();
    depth--;
    return token;
  }
  return {
    table(source) {
      const [, header = '', rows = ''] = TABLE.exec(source) ?? [];
      // Short rows are filled out to the width of the header.
      const most = header.replace(/^ *\||\| *$/g, '').split('|').length * rows.split('\n').length;
      if (header.includes('|') && cells + most > PROSE_LIMITS.elements) throw refuse('elements', source);
      const token = Tokenizer.prototype.table.call(this, source);
      if (token) cells += token.header.length * token.rows.length;
      return token;
    },
    list(source) {
      return nested(source, () => Tokenizer.prototype.list.call(this, source));
    },
    blockquote(source) {
      return nested(source, () => Tokenizer.prototype.blockquote.call(this, source));
    },
  };
}

const inLines = ({ text, tokens = [] }: { text: string; tokens?: Token[] | undefined }): Token[] =>
  isTypedAsLines(text) ? withLineBreaks(tokens) : tokens;

/** Its HTML is not yet safe. */
export function renderMarkdown(text: string): RenderedMarkdown {
  const footnotes = createFootnotes();
  const marked = new Marked({
    extensions: footnotes.extensions,
    tokenizer: {
      ...tagRules(),
      ...limitRules(text),
      link: readFileLink,
      ...(text.includes('[^') && {
        paragraph(source) {
          const end = footnotes.paragraphEnd(this.rules.block.paragraph.exec(source)?.[0] ?? '');
          return end > 0 && Tokenizer.prototype.paragraph.call(this, source.slice(0, end));
        },
      }),
    },
    renderer: {
      html: ({ text: html, block }) => (block ? showStrayTags(html) : html),
      paragraph(token) {
        return `<p>${this.parser.parseInline(inLines(token))}</p>\n`;
      },
      text(token) {
        return 'tokens' in token && token.tokens ? this.parser.parseInline(inLines(token)) : false;
      },
    },
  });

  const parser = new Parser(marked.defaults);
  const notes: RenderedMarkdown['notes'] = [];
  const unshownIn = unshownText(text);
  const origins: Origin[] = [];
  let html = '';
  function add(piece: string, source: number): void {
    origins.push({ html: html.length, source });
    html += piece;
    if (html.length > PROSE_LIMITS.size) throw new PastLimit('size', source);
  }
  try {
    let source = 0;
    for (const token of marked.lexer(text)) {
      // marked adds or drops a line end here and there.
      const opening = token.raw.slice(0, 40).split('\n', 1).join('');
      if (!text.startsWith(opening, source)) source = Math.max(0, text.indexOf(opening, origins.at(-1)?.source));
      add(parser.parse([token]), source);
      for (const { raw, message } of unshownIn(token))
        notes.push({ offset: Math.max(source, text.indexOf(raw, source)), message });
      source += token.raw.length;
    }
    for (const { html: piece, rest } of footnotes.list(parser)) add(piece, Math.max(0, text.length - rest));
  } catch (error) {
    throw error instanceof RangeError ? new PastLimit('depth') : error;
  }

  const ofFootnotes = [
    ...footnotes.unused().map((raw) => ({
      offset: text.lastIndexOf(raw),
      message: `No mark in the text leads to the footnote ${quoted(raw.trim())}, so it is left out.`,
    })),
    ...[...footnotes.undefinedMarks].map((mark) => ({
      offset: text.indexOf(mark),
      message: `The footnote ${mark} has no text, so its mark is shown as typed. Add a line that starts "${mark}: ".`,
    })),
  ];
  return { html, origins, notes: [...notes, ...ofFootnotes] };
}
