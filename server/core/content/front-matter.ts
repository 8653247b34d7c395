// Each field is parsed by itself. A YAML parser given the whole block stops at the first fault, refuses a colon in a
// title, and silently drops the end of "Meetup #5".
import { isScalar, parseDocument } from 'yaml';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { quoted, Unreadable, type Remark } from './problem.ts';

/** `source` is everything after the colon, continuation lines included. */
export type Entry = { key: string; source: string; line: number };
export type SplitFile = { entries: Entry[]; body: string; problems: Remark[] };

// Word processors turn three hyphens into a dash.
const FENCE = /^(?:-{3,}|[–—][-–—]*)(?: #.*)?$/;
const FIELD_LINE = /^\s*["']?([\p{L}][\p{L}\p{N}_ -]{0,60})["']?\s*[:：](.*)$/su;
const BLOCK_SCALAR = /^[|>][+\d-]{0,2}[ \t]*(?:#.*)?(?:\n|$)/;
const IN_QUOTES = /^(?:"([^"]*)"|'([^']*)'|“([^“”]*)”|‘([^‘’]*)’)(?:\s+#.*)?$/;
const ANCHOR = /^&([\w-]+)\s+(.*)$/s;
const ALIAS = /^\*([\w-]+)(?:\s+#.*)?$/;
const NO_VALUE = /^(?:~|null|)$/i;

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** YAML libraries write a repeated value as `&a1 value` and `*a1`. An anchor that nothing refers to is text: "&Co Day". */
function withAliasesResolved(entries: Entry[]): Entry[] {
  const aliases = new Set(entries.map(({ source }) => ALIAS.exec(source)?.[1]));
  const anchored = new Map<string | undefined, string>();
  return entries.map((entry) => {
    const [, anchor, value = ''] = ANCHOR.exec(entry.source) ?? [];
    if (anchor === undefined || !aliases.has(anchor)) {
      return { ...entry, source: anchored.get(ALIAS.exec(entry.source)?.[1]) ?? entry.source };
    }
    anchored.set(anchor, value);
    return { ...entry, source: value };
  });
}

function readEntries(lines: string[], firstLine: number, isField: (key: string) => boolean): Omit<SplitFile, 'body'> {
  const entries: Entry[] = [];
  const problems: Remark[] = [];
  let entryIndent = 0;
  for (const [offset, written] of lines.entries()) {
    const text = written.replace(/[\u200B\u200E\u200F\uFEFF]/g, '');
    const previous = entries.at(-1);
    const deeper = previous !== undefined && indentOf(text) > entryIndent;
    const inBlock = deeper && BLOCK_SCALAR.test(previous.source);
    if (!inBlock && /^\s*(?:#|$)/.test(text)) continue;
    const [, key, source = ''] = FIELD_LINE.exec(text) ?? [];
    const line = firstLine + offset;
    if (key !== undefined && !inBlock && (!deeper || isField(key))) {
      entries.push({ key: key.trim(), source: source.trim(), line });
      entryIndent = indentOf(text);
    } else if (previous && (deeper || text.trimStart().startsWith('- '))) {
      previous.source += `\n  ${text.trim()}`;
    } else {
      const message = `${quoted(text.trim())} is not a field. Write "name: value", or indent the line to continue the one above.`;
      problems.push({ line, message });
    }
  }
  return { entries: withAliasesResolved(entries), problems };
}

export function splitFile(text: string, isField: (key: string) => boolean): SplitFile {
  const lines = text.split('\n');
  const start = lines.findIndex((line) => !/^(?:#.*)?$/.test(cleanLine(line)));
  if (text.trim() === '') throw new Unreadable('The file is empty. The "new" command writes one to start from.');
  if (!FENCE.test(cleanLine(lines[start] ?? ''))) {
    throw new Unreadable(
      'The file has no front matter. Begin it with a line of ---, the fields, and another line of ---.',
    );
  }
  const end = lines.findIndex((line, index) => index > start && (FENCE.test(cleanLine(line)) || line.trim() === '...'));
  if (end === -1) throw new Unreadable('The front matter never ends. Add a line of --- after the last field.');
  return { ...readEntries(lines.slice(start + 1, end), start + 2, isField), body: lines.slice(end + 1).join('\n') };
}

function yamlString(source: string): string | undefined {
  const document = parseDocument(`value: ${source}`, { schema: 'failsafe' });
  const node = document.get('value', true);
  return document.errors.length === 0 && isScalar(node) ? String(node.value) : undefined;
}

/**
 * The text of a value, or undefined when it is left empty. In `prose`, a # that touches the next word belongs to the
 * text. In a `path`, a backslash is Windows' separator and no escape.
 */
export function scalarOf(source: string, kind: 'prose' | 'path' | 'token'): string | undefined {
  const inQuotes = IN_QUOTES.exec(source.trim())?.slice(1).join('');
  if (kind === 'path' && inQuotes !== undefined) return inQuotes.trim() || undefined;
  const explicit =
    (/^["']/.test(source.trim()) || BLOCK_SCALAR.test(source) ? yamlString(source) : undefined) ?? inQuotes;
  if (explicit !== undefined) return cleanLine(explicit) || undefined;

  const comment = kind === 'token' ? /(?:^|\s)#.*/ : /(?:^|\s)#(?:\s.*|$)|(?<=\S)(?:\s{2,80}|\t)#(?!\d).*/;
  const lines = source.split('\n').map((line) => line.replace(comment, '').trim());
  const plain = lines.join(' ').trim();
  if (/^(?:\[[^\]]*\]|\{[^}]*\})$/.test(plain) || (lines[0] === '' && plain.startsWith('- '))) {
    throw new Unreadable('This is a list, and the field takes one value. Write one, in quotes if it is in brackets.');
  }
  if (/^"[^"]*$/.test(plain)) throw new Unreadable('A quotation mark is never closed. Add the closing one.');
  if (NO_VALUE.test(cleanLine(plain))) return undefined;
  return kind === 'path' ? plain : cleanLine(plain);
}
