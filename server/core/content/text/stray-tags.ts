import { htmlTagNames } from 'html-tag-names';

const KNOWN_TAGS: ReadonlySet<string> = new Set([...htmlTagNames, 'xml']);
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

/**
 * Escapes what only looks like a tag, so that it is shown as typed: `role/<role-name>`, `a<b`, and a `<script>` or a
 * comment that is never closed. Lines stay where they are.
 */
export function showStrayTags(html: string): string {
  const starts = /<(?:!--|\?(?!xml)|([a-z][^\s/<>]*))/gi;
  const lastCommentEnd = html.lastIndexOf('-->');
  const endOf = closingTags(html);
  let result = '';
  let copied = 0;
  function replace(from: number, to: number, text: string): void {
    result += html.slice(copied, from) + text;
    copied = to;
  }
  for (let found = starts.exec(html); found; found = starts.exec(html)) {
    const { index } = found;
    const name = found[1]?.toLowerCase();
    WHOLE_TAG.lastIndex = index;
    const tag = name && WHOLE_TAG.exec(html)?.[0];
    if (found[0] === '<!--' && lastCommentEnd > index) starts.lastIndex = html.indexOf('-->', index + 2) + 3;
    else if (!name || !tag) replace(index, index + 1, '&lt;');
    else {
      const end = index + tag.length;
      const swallows = SWALLOWING.test(name);
      const closedAt = swallows || !isKnownTag(name) ? endOf(name, end) : end;
      if (closedAt !== -1) starts.lastIndex = swallows ? closedAt : end;
      else if (swallows && /\s(?:src|data)\s*=/i.test(tag) && name !== 'script') replace(end, end, `</${name}>`);
      else replace(index, index + 1, '&lt;');
    }
  }
  return result + html.slice(copied);
}
