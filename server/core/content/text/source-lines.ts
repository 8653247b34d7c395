import { unescape } from 'node:querystring';
import { hasChildren, isTag, isText, type AnyNode } from 'domhandler';
import type { Origin } from './markdown.ts';

/** How many of a rising list are at or below a value. */
function countUpTo(length: number, valueAt: (index: number) => number, value: number): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (valueAt(middle) <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Gives the line, from 1, of a place in the text. */
export function linesOf(text: string): (offset: number) => number {
  const starts = [0];
  for (let end = text.indexOf('\n'); end !== -1; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  return (offset) =>
    Math.max(
      1,
      countUpTo(starts.length, (index) => starts[index] ?? 0, offset),
    );
}

/** A node that we made has no place of its own. */
export function placeOf(node: AnyNode): number {
  const inner = hasChildren(node) ? node.children[0]?.startIndex : undefined;
  return node.startIndex ?? inner ?? (node.parent ? placeOf(node.parent) : 0);
}

function spellingsOf(node: AnyNode): string[] {
  if (isText(node)) return [node.data.trim().slice(0, 20)];
  if (!isTag(node)) return [];
  const address = node.attribs.href ?? node.attribs.src;
  return [...(address ? [`(${unescape(address)}`, address, unescape(address)] : []), `<${node.name}`];
}

/** Finds the place in Markdown of what came from it: its block, and within that where it is spelt. */
export function placesInMarkdown(text: string, origins: Origin[]): (offset: number, node?: AnyNode) => number {
  const lastFound = new Map<string, { offset: number; place: number }>();
  return (offset, node) => {
    const index = countUpTo(origins.length, (at) => origins[at]?.html ?? 0, offset) - 1;
    const start = origins[index]?.source ?? 0;
    const end = origins[index + 1]?.source ?? 0;
    const block = text.slice(start, end > start ? end : undefined);
    for (const spelling of node ? spellingsOf(node) : []) {
      // The same link twice in a list is on two lines.
      const key = `${index} ${spelling}`;
      const last = lastFound.get(key);
      const place = block.indexOf(
        spelling,
        last && last.offset <= offset ? last.place + Number(last.offset < offset) : 0,
      );
      if (place === -1) continue;
      lastFound.set(key, { offset, place });
      return start + place;
    }
    return start;
  };
}
