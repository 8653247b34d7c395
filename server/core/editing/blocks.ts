// Cuts a source into its top-level blocks, so that the editor can give back as written each that was not edited.
import { isTag, isText } from 'domhandler';
import { parseDocument } from 'htmlparser2';
import { Lexer } from 'marked';
import type { Block, TextNode } from '#shared/contracts/editing.ts';
import { compile, type TextToCompile } from '../content/text/compile.ts';
import { fillIn } from '../content/text/fill-in.ts';
import { PastLimit } from '../content/text/limits.ts';
import { renderMarkdown } from '../content/text/markdown.ts';
import { showStrayTags } from '../content/text/stray-tags.ts';
import { editableNode, isInline } from './editable-node.ts';

const CODE = /(?<![\\`])(`+)(?!`)[^]*?(?<!`)\1(?!`)/g;
const FOOTNOTE = /(?<!\\)\[\^[^\]\s]+\]/;

/** `definitions` are those of reference links, which any block may use. */
type Cuts = { starts: number[]; definitions: string };

function cutMarkdown(text: string): Cuts {
  const cuts: Cuts = { starts: [], definitions: '' };
  let [at, isInFootnote] = [0, false];
  for (const { type, raw } of new Lexer().lex(text)) {
    const written = raw.replace(/^\n+/, '').trimEnd();
    // marked adds or drops a line end here and there, so each block is looked for.
    const start = written ? text.indexOf(written, at) : -1;
    if (start < 0) continue;
    at = start + written.length;
    if (isInFootnote && /^[ \t]/.test(written)) continue;
    isInFootnote = written.startsWith('[^');
    if (type === 'def' && !isInFootnote) cuts.definitions += `\n\n${written}`;
    cuts.starts.push(start);
  }
  return cuts;
}

function cutHtml(text: string): Cuts {
  const starts: number[] = [];
  let isInLine = false;
  for (const node of parseDocument(text, { withStartIndices: true }).children) {
    if (isText(node) && node.data.trim() === '') continue;
    const continues = isText(node) || (isTag(node) && isInline(node));
    if (!(continues && isInLine) && node.startIndex !== null) starts.push(node.startIndex);
    isInLine = continues;
  }
  return { starts, definitions: '' };
}

function nodeOf(source: TextToCompile, definitions: string): TextNode {
  const { format, text } = source;
  const whole = text.includes(']') ? text + definitions : text;
  const isMarkdown = format === 'markdown';
  const node = editableNode(isMarkdown ? renderMarkdown(whole).html : showStrayTags(text));
  // Read by itself, a footnote's mark is plain text, and would be written back as that.
  const hasFootnote = isMarkdown && node?.type !== 'codeBlock' && FOOTNOTE.test(text.replace(CODE, ''));
  return node && !hasFootnote ? node : locked({ ...source, text: whole }, text);
}

function locked(source: TextToCompile, text: string): TextNode {
  return { type: 'locked', attrs: { format: source.format, text, html: fillIn(compile(source), {}).html } };
}

/** Each block's `before` and `text`, joined in order, are the source less the white space at its end. */
export function readBlocks(source: TextToCompile): Block[] {
  const { format, text } = source;
  try {
    const { starts, definitions } = format === 'markdown' ? cutMarkdown(text) : cutHtml(text);
    const blocks: Block[] = [];
    let end = 0;
    for (const next of [...starts.slice(1), text.length]) {
      const piece = text.slice(end, next).trimEnd();
      if (piece === '') continue;
      // Indentation means something in Markdown, so it stays with its block.
      const before = (format === 'markdown' ? /^\s*\n/ : /^\s*/).exec(piece)?.[0] ?? '';
      const written = piece.slice(before.length);
      blocks.push({ before, text: written, node: nodeOf({ ...source, text: written }, definitions) });
      end += piece.length;
    }
    return blocks;
  } catch (error) {
    if (!(error instanceof PastLimit || error instanceof RangeError)) throw error;
    return [{ before: '', text, node: locked(source, text) }];
  }
}
