// What Markdown's own rules drop without a word.
import type { MarkedToken, Token } from 'marked';
import { quoted } from '../problem.ts';

type Unshown = { raw: string; message: string };

const cellsOf = (row: string): string[] =>
  row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/);
const labelOf = (written: string): string => written.trim().replace(/\s+/g, ' ').toLowerCase();

/** Gives a reader for the blocks of this text. */
export function unshownText(text: string): (block: Token) => Unshown[] {
  let used: Set<string> | undefined;
  function isUsed(label: string): boolean {
    used ??= new Set(
      Array.from(text.matchAll(/(?<!^ {0,3})\[([^[\]]+)\]|\[([^[\]]+)\](?!:)/gm), (found) =>
        labelOf(found[1] ?? found[2] ?? ''),
      ),
    );
    return used.has(label);
  }

  function within(block: Token): Unshown[] {
    const token = block as MarkedToken;
    if (token.type === 'list') return token.items.flatMap(within);
    if (token.type === 'list_item' || token.type === 'blockquote') return token.tokens.flatMap(within);
    if (token.type === 'table') {
      return token.raw.split('\n').flatMap((row) => {
        const extra = cellsOf(row).slice(token.header.length).join('|').trim();
        const message = `This row has more cells than the heading, so ${quoted(extra)} is left out. Write a | within a cell as \\|.`;
        return extra ? [{ raw: row, message }] : [];
      });
    }
    // `[//]: # (words)` is how Markdown writers make a comment.
    if (token.type !== 'def' || /^#?$/.test(token.href) || isUsed(labelOf(/\[(.*?)\]:/s.exec(token.raw)?.[1] ?? '')))
      return [];
    const message = `${quoted(token.raw.trim())} names a link that the text never uses, so it is left out. To show it, put a \\ before the [.`;
    return [{ raw: token.raw, message }];
  }
  return within;
}
