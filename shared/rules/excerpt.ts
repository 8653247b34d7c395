// For the server: the entity table is too large to send to a browser.
import { decodeHTML } from 'entities/decode';

export const TEASER_LENGTH = 150;
export const DESCRIPTION_LENGTH = 160;

const ELLIPSIS = '…';
// An unclosed comment or script runs to the end, as it does in a browser.
const UNSHOWN = /<!--.*?(?:-->|$)|<(script|style)\b.*?(?:<\/\1\s*>|$)/gis;
const TAG = /<\/?([a-z][a-z\d]*)(?![a-z\d])(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>/gi;
const INLINE_TAG = /^(?:a|abbr|b|cite|code|del|em|i|ins|kbd|mark|q|s|samp|small|span|strong|sub|sup|time|u|wbr)$/i;
const MARKUP = new RegExp(`${UNSHOWN.source}|${TAG.source}`, 'gis');
const NOT_PROSE = /^<(?:(?:h[1-6]|table|pre|figcaption|summary)\b|(?:a|ol)\s[^>]*\bclass="(?:link-card|footnotes)")/i;
const LINK_WITHIN_PAGE = /^<a\s[^>]*\bhref="#/i;
const REACH = 100_000;
/** In UTF-16 units: an emoji of a family takes 11. */
const LONGEST_CHARACTER = 16;

const oneLine = (text: string): string => decodeHTML(text).replace(/\s+/gu, ' ').trim();

/** The words of some HTML on one line. Blocks are kept apart by a space; inline tags split no word. */
export function plainText(html: string): string {
  const text = html.replace(UNSHOWN, '').replace(TAG, (_tag, name: string) => (INLINE_TAG.test(name) ? '' : ' '));
  return oneLine(text);
}

/** The start of the text as its blocks, in two lists: those that are prose, and all of them. */
function readStart(html: string, wanted: number): { prose: string[]; all: string[] } {
  const read = { prose: [] as string[], all: [] as string[] };
  let [proseLength, allLength, from, previous] = [0, 0, 0, ''];
  let block = { prose: '', all: '' };
  let aside: { name: string; open: number } | undefined;

  function add(text: string): void {
    if (!aside) block.prose += text;
    if (allLength <= wanted) block.all += text;
  }

  function endBlock(): void {
    const [prose, all] = [block.prose && oneLine(block.prose), block.all && oneLine(block.all)];
    if (prose) read.prose.push(prose);
    if (all) read.all.push(all);
    proseLength += prose.length;
    allLength += all.length;
    block = { prose: '', all: '' };
  }

  for (const { 0: tag, 2: given, index } of html.matchAll(MARKUP)) {
    add(html.slice(from, index));
    from = index + tag.length;
    const name = given?.toLowerCase();
    if (name === undefined) continue;
    if (!INLINE_TAG.test(name)) endBlock();
    if (proseLength > wanted) return read;
    if (aside?.name === name) aside.open += tag[1] === '/' ? -1 : 1;
    if (aside?.open === 0) aside = undefined;
    else if (!aside && opensAside(tag, previous)) aside = { name, open: 1 };
    previous = tag;
  }
  add(html.slice(from));
  endBlock();
  return read;
}

function opensAside(tag: string, previous: string): boolean {
  return NOT_PROSE.test(tag) || (/^<sup\b/i.test(previous) && LINK_WITHIN_PAGE.test(tag));
}

/** Never ends within a tag, which would then be taken for text. */
function firstPart(html: string, length: number): string {
  if (html.length <= length) return html;
  const part = html.slice(0, length);
  return part.lastIndexOf('<') > part.lastIndexOf('>') ? part.slice(0, part.lastIndexOf('<')) : part;
}

function firstCharacters(text: string, count: number): string[] {
  // The segmenter is slow, and Latin letters and their punctuation never combine.
  const start = text.slice(0, count);
  if (/^[ -\u02FF\u2010-\u2027]*$/.test(start)) return start.split('');
  const characters: string[] = [];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (characters.push(segment) === count) break;
  }
  return characters;
}

/**
 * The start of the prose, in at most `limit` characters as a reader counts them, the ellipsis included. A text that has
 * no prose within `reach` characters of HTML gives what it does have, such as its headings and cells.
 */
export function excerpt(html: string, limit: number, reach = REACH): string {
  const wanted = limit * LONGEST_CHARACTER;
  const { prose, all } = readStart(firstPart(html, reach), wanted);
  const text = (prose.length > 0 ? prose.join(' ') : all.join(' · ')).slice(0, wanted);
  if (text.length <= limit) return text;

  const characters = firstCharacters(text, limit + 1);
  if (characters.length <= limit) return text;

  // Ends on a whole word, unless that would cost much of the text, as in scripts written without spaces.
  const lastSpace = characters.lastIndexOf(' ', limit - 1);
  const kept = characters.slice(0, lastSpace > limit * 0.75 ? lastSpace : limit - 1);
  while (/^[ ,;:.·]$/.test(kept.at(-1) ?? '')) kept.pop();
  return kept.join('') + ELLIPSIS;
}
