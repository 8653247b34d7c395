// In Markdown, a tag is either formatting or something that the writer is writing about.
import { escapeText } from 'entities';
import { Tokenizer, type TokenizerObject } from 'marked';
import { PROSE_TAGS, RENAMED_TAGS } from '#shared/rules/prose-html.ts';
import { isKnownTag } from './stray-tags.ts';

const FORMATTING: ReadonlySet<string> = new Set([
  ...PROSE_TAGS,
  ...Object.keys(RENAMED_TAGS),
  ...'font center big tt nobr picture iframe video audio object svg'.split(' '),
]);
const ONLY_IN_CODE = /^(?:script|textarea|title|xmp|plaintext)$/;
const NESTS = /^(?:div|span|font|ul|ol|li|table|blockquote|details|svg|p|tr|td)$/;
const NEVER_SHOWN = /^(?:meta|link|base)$/;
const TAG = /^ {0,3}<(\/?)([a-z][^\s/<>]*)((?:[\s/](?:"[^"]*"|'[^']*'|[^<>"'])*)?)>/i;
const EVERY_TAG = /<(\/?)([a-z][a-z\d]*)(?=[\s/>])/gi;
const ATTACK = /\son[a-z]+\s*=|=\s*["']?\s*javascript:/i;
const NAMES_A_FILE = /\s(?:src|srcset)\s*=/i;
// "the <br> tag", "between <b> and </b>"
const MENTIONED = /^ (?:tags?|elements?)\b|^(?: (?:and|or|dan|atau) | ?(?:…|\.{3}) ?)<\//i;
const SCRIPT_BLOCK = /^ {0,3}<script\b[^>]*>(.*?)<\/script\s*>[ \t]*(?:\n|$)/is;

type Tag = { closes: boolean; name: string; attributes: string; rest: string };

function tagAt(source: string): Tag | undefined {
  const [whole, slash, name = '', attributes = ''] = TAG.exec(source) ?? [];
  if (whole === undefined) return undefined;
  return { closes: slash === '/', name: name.toLowerCase(), attributes, rest: source.slice(whole.length) };
}

/** A tag that words follow is closed within its paragraph, if it is formatting at all. */
const reachOf = (rest: string): string => (/^[ ,.:;)]+\S/.test(rest) ? rest.split(/\n\s*\n/, 1).join('') : rest);

function isClosed({ name, rest }: Tag): boolean {
  const next = new RegExp(String.raw`<(/?)${name.replace(/\W/g, '.')}[\s>]`, 'i').exec(reachOf(rest));
  return next !== null && (next[1] === '/' || NESTS.test(name));
}

const isComment = (source: string): boolean =>
  /^ {0,3}<!--/.test(source) && /^[^]*?(`?-->|<!--)/.exec(source.trimStart().slice(2))?.[1] === '-->';
const isWrittenAbout = ({ attributes, rest }: Tag): boolean => ATTACK.test(attributes) || MENTIONED.test(rest);

function formatsSentence(tag: Tag): boolean {
  if (isWrittenAbout(tag)) return false;
  if (/^(?:br|hr|wbr)$/.test(tag.name)) return true;
  if (/^(?:img|source|embed)$/.test(tag.name)) return NAMES_A_FILE.test(tag.attributes);
  return FORMATTING.has(tag.name) && isClosed(tag);
}

function startsBlock(tag: Tag): boolean {
  if (!isKnownTag(tag.name) || ONLY_IN_CODE.test(tag.name) || MENTIONED.test(tag.rest)) return false;
  if (tag.name === 'img') return formatsSentence(tag);
  if (NEVER_SHOWN.test(tag.name)) return /^\s*(?:\n|<|$)/.test(tag.rest);
  if (isClosed(tag) || tag.attributes.includes('=')) return true;
  // These would take every line up to their closing tag.
  return !/^(?:pre|style)$/.test(tag.name) && PROSE_TAGS.includes(tag.name) && !/^ \S/.test(tag.rest);
}

/** For one text. What these rules turn down, marked goes on to read as words. */
export function tagRules(): Pick<TokenizerObject, 'html' | 'tag'> {
  const open = new Map<string, number>();
  const isOpen = (name: string): boolean => (open.get(name) ?? 0) > 0;
  function count(html: string): void {
    for (const [, slash, written = ''] of html.matchAll(EVERY_TAG)) {
      const name = written.toLowerCase();
      open.set(name, Math.max(0, (open.get(name) ?? 0) + (slash ? -1 : 1)));
    }
  }

  return {
    html(source) {
      const tag = tagAt(source);
      const [script, code = ''] = (tag?.name === 'script' && isClosed(tag) && SCRIPT_BLOCK.exec(source)) || [];
      if (script !== undefined) {
        // One with code in it is there to be read. One with only an address is a widget, and is left out with a note.
        const text = code.trim() ? `<pre><code>${escapeText(script.trim())}</code></pre>\n` : script;
        return { type: 'html', block: true, pre: true, raw: script, text };
      }
      const isHtml = tag ? (tag.closes ? isOpen(tag.name) : startsBlock(tag)) : isComment(source);
      const token = isHtml ? Tokenizer.prototype.html.call(this, source) : undefined;
      if (token) count(token.raw);
      return token;
    },
    tag(source) {
      if (!source.startsWith('<')) return undefined;
      const tag = tagAt(source);
      const isHtml = tag ? (tag.closes ? isOpen(tag.name) : formatsSentence(tag)) : isComment(source);
      const token = isHtml ? Tokenizer.prototype.tag.call(this, source) : undefined;
      // After <code> or <kbd>, marked would let every < through as it stands.
      this.lexer.state.inRawBlock = false;
      if (token) count(token.raw);
      return token;
    },
  };
}
