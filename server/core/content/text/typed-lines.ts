import type { Token } from 'marked';

const SHORT_LINE = 60;
const TIME_OR_LABEL = /^(?:\d{1,2}[.:]\d\d(?!\d)|\p{Lu}[\p{L}/ -]{0,24}:(?:\s|$))/u;
// An email or web address is no word.
const LOWER_CASE_WORD = /^[("“‘']?\p{Ll}[\p{L}'’-]*[,.;:!?)]*(?:\s|$)/u;

const ENDS_MID_PHRASE = /\s(?:and|or|the|an?|of|by|to|for|with|in|at|from|dan|atau|oleh|di|ke|dari|untuk|dengan|yang)$/;

/** What a reader sees of a line, less the marks of emphasis and links. */
const seen = (line: string): string => line.replace(/\]\([^)]*\)|[*_`~[]/g, '').trim();

/** Whether a paragraph was typed as lines, like an agenda or an address, and is not prose wrapped at a margin. */
export function isTypedAsLines(paragraph: string): boolean {
  if (!paragraph.includes('\n')) return false;
  const lines = paragraph.split('\n').map(seen);
  if (lines.filter((line) => TIME_OR_LABEL.test(line)).length >= 2) return true;
  return lines.every(
    (line, index) =>
      line.length < SHORT_LINE && !ENDS_MID_PHRASE.test(line) && (index === 0 || !LOWER_CASE_WORD.test(line)),
  );
}

export function withLineBreaks(tokens: Token[]): Token[] {
  return tokens.flatMap((token, at): Token[] => {
    if ('tokens' in token && token.tokens) return [{ ...token, tokens: withLineBreaks(token.tokens) }];
    if (token.type !== 'text') return [token];
    const followsBreak = /^<br\b/i.test(tokens[at - 1]?.raw ?? '');
    return String(token.text)
      .split('\n')
      .flatMap((text, index, [first]): Token[] => {
        const needsBreak = index > 1 || (index === 1 && !(followsBreak && first?.trim() === ''));
        const line = { ...token, raw: text, text: index > 0 ? `\n${text}` : text };
        return needsBreak ? [{ type: 'br', raw: '\n' }, line] : [line];
      });
  });
}
