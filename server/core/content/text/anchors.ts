// Gives each heading an id, and leads every link within the page to its target.
import { unescape } from 'node:querystring';
import type { Element } from 'domhandler';
import { textContent } from 'domutils';
import { isProseId } from '#shared/rules/prose-html.ts';
import { quoted } from '../problem.ts';
import type { AddNote } from './tree.ts';

const LONGEST_ID = 80;

/** The same for "Venue & travel", `venue--travel` as GitHub writes it, and `Venue%20travel`. */
function idFrom(text: string): string {
  const words = text
    .slice(0, 2 * LONGEST_ID)
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}\s_-]/gu, '')
    .split(/[\s_-]+/)
    .filter((word) => /^\P{M}/u.test(word));
  return Array.from(words.join('-')).slice(0, LONGEST_ID).join('');
}

const isHeading = ({ name }: Element): boolean => /^h\d$/.test(name);

export function linkAnchors(elements: Element[], note: AddNote): void {
  const taken = new Set<string>();
  const nextNumber = new Map<string, number>();
  function give(node: Element, wanted: string): string {
    const base = wanted || 'section';
    let id = base;
    while (taken.has(id) || !isProseId(id)) {
      const number = nextNumber.get(base) ?? 1;
      nextNumber.set(base, number + 1);
      id = `${base}-${number}`;
    }
    taken.add(id);
    return (node.attribs.id = id);
  }

  const links = elements.filter(({ name, attribs }) => name === 'a' && /^\s*#./.test(attribs.href ?? ''));
  const fragmentOf = (link: Element): string => unescape((link.attribs.href ?? '').trim().slice(1));
  const wanted = new Set(links.map((link) => idFrom(fragmentOf(link))));
  const targets = new Map<string, Element>();
  const remember = (name: string, node: Element): unknown => targets.has(name) || targets.set(name, node);

  // The writer's own ids first, so that no heading takes one.
  for (const node of elements) {
    const { id } = node.attribs;
    if (id === undefined) continue;
    delete node.attribs.id;
    remember(id, node);
    remember(idFrom(id), node);
    if (isHeading(node) ? isProseId(id) : wanted.has(idFrom(id)))
      give(node, idFrom(id) === id || !isProseId(id) ? idFrom(id) : id.slice(0, LONGEST_ID));
  }
  for (const heading of elements.filter(isHeading)) {
    const words = idFrom(textContent(heading));
    remember(heading.attribs.id ?? give(heading, words), heading);
    remember(words, heading);
  }

  for (const link of links) {
    const fragment = fragmentOf(link);
    const id = (targets.get(fragment) ?? targets.get(idFrom(fragment)))?.attribs.id;
    if (id !== undefined) link.attribs.href = `#${id}`;
    else if (fragment.toLowerCase() !== 'top') {
      note(link, `The link to ${quoted(`#${fragment}`)} leads nowhere: no heading in the text has that name.`);
    }
  }
}
