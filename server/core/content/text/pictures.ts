import { isTag, isText, type Element, type ParentNode } from 'domhandler';
import { quoted } from '../problem.ts';
import type { AddNote } from './tree.ts';

const WITHIN_A_LINE = /^(?:a|span|b|strong|i|em|u|s|small|sub|sup|mark)$/;
const SOURCE_SET = /^(?:(?:https:\/\/[\w.-]+)?\/[\w%/.~+-]+ (?:[1-9]\d*w|[1-9]x)(?:, (?=\S)|$))+$/;
const ELSEWHERE = /^(?:https:)?\/\//i;
const EMBEDDED = /^data:image\//i;

function hasWords(node: ParentNode): boolean {
  return node.children.some((child) =>
    isText(child) ? child.data.trim() !== '' : isTag(child) && WITHIN_A_LINE.test(child.name) && hasWords(child),
  );
}

export function isAmongWords({ parent }: Element): boolean {
  if (!parent) return false;
  return isTag(parent) && WITHIN_A_LINE.test(parent.name) ? isAmongWords(parent) : hasWords(parent);
}

/** Gives the name of the file that the picture needs, unless it needs none. */
export function mendPicture(picture: Element, note: AddNote): string | undefined {
  const { attribs } = picture;
  const src = (attribs.src ?? '').trim();
  attribs.src = src;
  if (!SOURCE_SET.test(attribs.srcset ?? '')) delete attribs.srcset;
  if (EMBEDDED.test(src)) return undefined;
  if (!ELSEWHERE.test(src) || !URL.canParse(src, 'https://localhost')) return src;
  const { hostname } = new URL(src, 'https://localhost');
  note(
    picture,
    `The picture ${quoted(src)} stays on ${hostname}, and goes when that site removes it. To keep it, put a copy beside the file.`,
  );
  return undefined;
}
