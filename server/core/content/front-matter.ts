// Each field is parsed by itself. A YAML parser given the whole block stops at the first fault, refuses a colon in a
// title, and silently drops the end of "Meetup #5".
import { isMap, isNode, isScalar, parseDocument } from 'yaml';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { quoted, Unreadable, type Remark } from './problem.ts';

/** `source` is everything after the colon, with the lines beneath as they were indented. */
export type Entry = { key: string; source: string; line: number | undefined };
export type FrontMatter = { entries: Entry[]; problems: Remark[] };
export type SplitFile = FrontMatter & { body: string; bodyLine: number };

/** Whether a name is that of a field with one value, of one with a list or a map, or of none. */
export type ShapeOf = (key: string) => 'scalar' | 'structure' | undefined;

// Word processors turn three hyphens into a dash.
export const FENCE = /^(?:-{3,}|[–—][-–—]*)(?: #.*)?$/;
export const FIELD_LINE = /^\s*["']?([\p{L}][\p{L}\p{N}_ -]{0,60})["']?\s*[:：](.*)$/su;
export const BLOCK_SCALAR = /^[|>][+\d-]{0,2}[ \t]*(?:#.*)?(?:\n|$)/;
const TOML_LINE = /^\s*[\w-]+\s*=/;
const OPENS_STRUCTURE = /^(?:&[\w-]+ *)?(?:#.*)?(?:\n|$)|^[[{]/;
const IN_QUOTES = /^(?:"([^"]*)"|'([^']*)'|“([^“”]*)”|‘([^‘’]*)’)(?:\s+#.*)?$/;
const ANCHOR = /^&([\w-]+)(?:[ \t]+|(?=\n))(.*)$/s;
const ALIAS = /(?<=^|[:,[-]\s|\[)\*([\w-]+)(?=\s*(?:[,\]}]|$)|\s+#)/gm;
const NO_VALUE = /^(?:~|null|)$/i;

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** YAML libraries write a repeated value as `&a1 value` and `*a1`. An anchor that nothing refers to is text: "&Co Day". */
function withAliasesResolved(entries: Entry[]): Entry[] {
  const aliases = new Set(entries.flatMap(({ source }) => Array.from(source.matchAll(ALIAS), ([, name]) => name)));
  const anchored = new Map<string, string>();
  return entries.map((entry) => {
    const [, anchor, value = ''] = ANCHOR.exec(entry.source) ?? [];
    if (anchor === undefined || !aliases.has(anchor)) {
      return { ...entry, source: entry.source.replace(ALIAS, (alias, name: string) => anchored.get(name) ?? alias) };
    }
    anchored.set(anchor, value);
    return { ...entry, source: value };
  });
}

/** All the fields between braces, as JSON has them. */
function readBraces(block: string, firstLine: number): FrontMatter | undefined {
  const { contents, errors } = parseDocument(block, { schema: 'failsafe', uniqueKeys: false });
  if (errors.length > 0 || !isMap(contents)) return undefined;
  const entries = contents.items.map(({ key, value }) => ({
    key: String(key),
    source: isNode(value) ? block.slice(value.range[0], value.range[1]) : '',
    line: firstLine + block.slice(0, key.range[0]).split('\n').length - 1,
  }));
  return { entries, problems: [] };
}

export function readEntries(lines: string[], firstLine: number, shapeOf: ShapeOf): FrontMatter {
  const inBraces = lines.join('\n').trimStart().startsWith('{') && readBraces(lines.join('\n'), firstLine);
  if (inBraces) return inBraces;
  const entries: Entry[] = [];
  const problems: Remark[] = [];
  let entryIndent = 0;
  let skipped = 0;
  for (const [offset, written] of lines.entries()) {
    const text = written.replace(/[\u200B\u200E\u200F\uFEFF]/g, '');
    const previous = entries.at(-1);
    const deeper = previous !== undefined && indentOf(text) > entryIndent;
    const inBlock = deeper && BLOCK_SCALAR.test(previous.source);
    const inStructure = !!previous && shapeOf(previous.key) !== 'scalar' && OPENS_STRUCTURE.test(previous.source);
    if (!inBlock && /^\s*(?:#|$)/.test(text)) {
      skipped++;
      continue;
    }
    const [, key, source = ''] = FIELD_LINE.exec(text) ?? [];
    const line = firstLine + offset;
    if (key !== undefined && !inBlock && (!deeper || (shapeOf(key) && !inStructure))) {
      entries.push({ key: key.trim(), source: source.trim(), line });
      entryIndent = indentOf(text);
    } else if (inStructure && (deeper || /^\s*[-\]}]/.test(text))) {
      previous.source += `${'\n'.repeat(skipped + 1)} ${text.trimEnd()}`;
    } else if (previous && (deeper || text.trimStart().startsWith('- '))) {
      previous.source += `\n  ${text.trim()}`;
    } else {
      const what = TOML_LINE.test(text) ? 'TOML, and the fields are YAML' : 'not a field';
      const message = `${quoted(text.trim())} is ${what}. Write "name: value", or indent the line to continue the one above.`;
      problems.push({ line, message });
    }
    skipped = 0;
  }
  return { entries: withAliasesResolved(entries), problems };
}

/** Undefined for a file with no front matter. */
export function splitFile(text: string, shapeOf: ShapeOf): SplitFile | undefined {
  if (text.trim() === '') throw new Unreadable('The file is empty. The "new" command writes one to start from.');
  const lines = text.split('\n');
  const start = lines.findIndex((line) => !/^(?:#.*)?$/.test(cleanLine(line)));
  const opening = cleanLine(lines[start] ?? '');
  if (/^(?:\+{3,}|---toml)$/i.test(opening)) {
    throw new Unreadable(
      'The front matter is TOML, and only YAML is read. Put the fields between two lines of ---, each as "name: value".',
    );
  }
  if (!FENCE.test(opening)) return undefined;
  const end = lines.findIndex((line, index) => index > start && (FENCE.test(cleanLine(line)) || line.trim() === '...'));
  if (end === -1) throw new Unreadable('The front matter never ends. Add a line of --- after the last field.');
  const front = readEntries(lines.slice(start + 1, end), start + 2, shapeOf);
  return { ...front, body: lines.slice(end + 1).join('\n'), bodyLine: end + 2 };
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
export function scalarOf(written: string, kind: 'prose' | 'path' | 'token'): string | undefined {
  const source = written.replace(/^!!(?:str|int|bool|timestamp) +/, '');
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
