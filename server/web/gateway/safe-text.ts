// What web shows of an event's or article's HTML, whatever its size and shape.
import { LRUCache } from 'lru-cache';
import type sanitizeHtml from 'sanitize-html';
import { excerpt, plainText } from '#shared/rules/excerpt.ts';
import { PROSE_LIMITS } from '#shared/rules/prose-html.ts';
import { escapeXml } from '../http/xml.ts';
import { sanitize } from './sanitize.ts';

/** Characters of HTML that stand for a text which cannot be shown whole. */
export const START_LENGTH = 20_000;
/** When that start is all markup: how far to look for words, and how many characters of them to show. */
const WORDS = { within: 1_000_000, length: 2000 };
/** Escaping and added attributes make HTML longer, but never by this much for what a person wrote. */
const MOST_GROWTH = 2;
const ICON = { width: 200, height: 48 };

export type Limit = keyof typeof PROSE_LIMITS;
export type SafeText = { html: string; past?: Limit };

class PastLimit extends Error {
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(`Past the limit on ${limit}`);
    this.limit = limit;
  }
}

/** Our core says which pictures stand in a sentence. In older HTML, and another core's, their size has to. */
function markIcon(attributes: sanitizeHtml.Attributes): void {
  const isIcon = Number(attributes.height) <= ICON.height && !(Number(attributes.width) > ICON.width);
  if (isIcon) attributes.class = 'in-line';
}

/** Stops at the first element past a limit: the parser's time grows with the square of the depth. */
function whole(html: string): string {
  if (html.length > PROSE_LIMITS.size) throw new PastLimit('size');
  let [depth, elements] = [0, 0];
  const clean = sanitize(html, {
    onOpenTag(tag, attributes) {
      if (++depth > PROSE_LIMITS.depth) throw new PastLimit('depth');
      if (++elements > PROSE_LIMITS.elements) throw new PastLimit('elements');
      if (tag === 'img') markIcon(attributes);
    },
    onCloseTag: () => void depth--,
  });
  if (clean.length > PROSE_LIMITS.size * MOST_GROWTH) throw new PastLimit('size');
  return clean;
}

export function startOf(html: string): string {
  const isCut = html.length > START_LENGTH;
  // Not within a word, an entity or a pair of surrogates.
  const end = Math.max(html.lastIndexOf(' ', START_LENGTH), html.lastIndexOf('<', START_LENGTH));
  const start = sanitize(isCut ? html.slice(0, Math.max(0, end)) : html, { nestingLimit: PROSE_LIMITS.depth });
  if (plainText(start) === '') return `<p>${escapeXml(excerpt(html, WORDS.length, WORDS.within)) || '…'}</p>`;
  return isCut ? `${start}<p>…</p>` : start;
}

export function safeText(html: string): SafeText {
  try {
    return { html: whole(html) };
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    return { html: startOf(html), past: error.limit };
  }
}

export type SafeTexts = LRUCache<string, SafeText>;

/** An event is fetched every second for its seat count, and its description rarely changes. */
export function rememberSafeTexts(characters: number): SafeTexts {
  return new LRUCache<string, SafeText>({
    maxSize: characters,
    sizeCalculation: (safe, html) => safe.html.length + html.length + 100,
    memoMethod: (html) => safeText(html),
  });
}
