import { htmlTagNames } from 'html-tag-names';
import { PROSE_TAGS, RENAMED_TAGS } from '#shared/rules/prose-html.ts';

const KNOWN_TAGS: ReadonlySet<string> = new Set([...htmlTagNames, 'xml']);
const FORMATTING: ReadonlySet<string> = new Set([
  ...PROSE_TAGS,
  ...Object.keys(RENAMED_TAGS),
  ...'html head body font center o:p'.split(' '),
]);
/** Left open, each would take the rest of the text with it. */
const SWALLOWING =
  /^(?:script|style|textarea|title|xmp|plaintext|noembed|noframes|noscript|template|select|svg|math|xml|canvas|object|iframe|video|audio)$/;
const OFFICE_TAG = /^[a-z]\w*:[a-z][\w.-]*$/;
const WHOLE_TAG = /<[a-z][^\s/<>]*(?:[\s/](?:=\s*"[^"]*"|=\s*'[^']*'|[^<>])*)?>/iy;

export const isKnownTag = (name: string): boolean => KNOWN_TAGS.has(name) || OFFICE_TAG.test(name);

/** Gives the place just past the next closing tag of a name, or -1. Asked with rising places, it reads the text once. */
function closingTags(html: string): (name: string, from: number) => number {
  const ends = new Map<string, number[]>();
  for (const { 0: tag, 1: name = '', index } of html.matchAll(/<\/([a-z][^\s/<>]*)\s*>/gi)) {
    const key = name.toLowerCase();
    const places = ends.get(key) ?? [];
    ends.set(key, places);
    places.push(index + tag.length);
  }
  for (const places of ends.values()) places.reverse();
  return (name, from) => {
    const places = ends.get(name) ?? [];
    while ((places.at(-1) ?? Infinity) <= from) places.pop();
    return places.at(-1) ?? -1;
  };
}

/** Whether another of its kind opens before it closes, as when a sentence names a tag that the page also has. */
function isOvertaken(html: string, opening: string, from: number, to: number): boolean {
  const next = html.indexOf(opening, from);
  return /^[ ,.:;)]+[^\s<]/.test(html.slice(from, from + 10)) && next !== -1 && next < to;
}

/**
 * Escapes what only looks like a tag, so that it is shown as typed: `role/<role-name>`, `a<b`, a `<script>` or a
 * comment that is never closed, and in a sample of code whatever does not format it. Lines stay where they are.
 */
export function showStrayTags(html: string): string {
  const starts = /<(?:!--|[?!]|\/?([a-z][^\s/<>]*))/gi;
  const lastCommentEnd = html.lastIndexOf('-->');
  const endOf = closingTags(html);
  let codeEnd = -1;
  let result = '';
  let copied = 0;
  function replace(from: number, to: number, text: string): void {
    result += html.slice(copied, from) + text;
    copied = to;
  }

  /** Where to read on from, or undefined for what is to be shown. */
  function pastMarkup(index: number, opening: string, name: string | undefined): number | undefined {
    if (index < codeEnd && !(name && FORMATTING.has(name))) return undefined;
    if (opening === '<!--') {
      const end = lastCommentEnd > index ? html.indexOf('-->', index + 2) + 3 : undefined;
      return end && !isOvertaken(html, opening, index + 4, end) ? end : undefined;
    }
    if (!name) return opening === '<!' || html.startsWith('<?xml', index) ? index + 2 : undefined;
    if (opening.startsWith('</')) return index + opening.length;
    WHOLE_TAG.lastIndex = index;
    const tag = WHOLE_TAG.exec(html)?.[0];
    if (!tag) return undefined;
    const end = index + tag.length;
    if (name === 'pre' || name === 'code') codeEnd = Math.max(codeEnd, endOf(name, end) - 1);
    const swallows = SWALLOWING.test(name);
    const isBare = tag.length === name.length + 2;
    if (!swallows && (FORMATTING.has(name) || (isKnownTag(name) && !isBare))) return end;
    const closedAt = endOf(name, end);
    if (closedAt !== -1 && !(swallows && isBare && isOvertaken(html, opening, end, closedAt)))
      return swallows ? closedAt : end;
    if (!swallows || name === 'script' || !/\s(?:src|data)\s*=/i.test(tag)) return undefined;
    replace(end, end, `</${name}>`);
    return end;
  }

  for (let found = starts.exec(html); found; found = starts.exec(html)) {
    const next = pastMarkup(found.index, found[0], found[1]?.toLowerCase());
    if (next === undefined) replace(found.index, found.index + 1, '&lt;');
    else starts.lastIndex = next;
  }
  return result + html.slice(copied);
}
