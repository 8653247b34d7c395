// For the server: the entity table is too large to send to a browser.
import { decodeHTML } from 'entities/decode';

export const TEASER_LENGTH = 150;
export const DESCRIPTION_LENGTH = 160;

const ELLIPSIS = '…';
// An unclosed comment or script runs to the end, as it does in a browser.
const UNSHOWN = /<!--.*?(?:-->|$)|<(script|style)\b.*?(?:<\/\1\s*>|$)/gis;
const TAG = /<\/?([a-z][a-z\d]*)(?![a-z\d])(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>/gi;
const INLINE_TAG = /^(?:a|abbr|b|cite|code|del|em|i|ins|kbd|mark|q|s|samp|small|span|strong|sub|sup|time|u|wbr)$/i;

/** The words of some HTML on one line. Blocks are kept apart by a space; inline tags split no word. */
export function plainText(html: string): string {
  const text = html.replace(UNSHOWN, '').replace(TAG, (_tag, name: string) => (INLINE_TAG.test(name) ? '' : ' '));
  return decodeHTML(text).replace(/\s+/gu, ' ').trim();
}

/** Plain text of at most `limit` characters as a reader counts them, the ellipsis included. */
export function excerpt(html: string, limit: number): string {
  const text = plainText(html);
  if (text.length <= limit) return text;

  const characters: string[] = [];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (characters.push(segment) > limit) break;
  }
  if (characters.length <= limit) return text;

  // Ends on a whole word, unless that would cost much of the text, as in scripts written without spaces.
  const lastSpace = characters.lastIndexOf(' ', limit - 1);
  const kept = characters.slice(0, lastSpace > limit * 0.75 ? lastSpace : limit - 1);
  while (/^[ ,;:.]$/.test(kept.at(-1) ?? '')) kept.pop();
  return kept.join('') + ELLIPSIS;
}
