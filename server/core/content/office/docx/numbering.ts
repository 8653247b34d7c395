// Counts list paragraphs as Word does. Mammoth knows only whether a list is numbered, and starts each at 1.
import type { Element } from 'domhandler';
import { listTypeOf } from '../lists.ts';
import { numeral } from '../numerals.ts';
import type { StyleOf } from './styles.ts';
import { child, children, valueOf } from './xml.ts';

export type Numbered = { list: number; level: number; format: string; marker: string; indent: Element | undefined };
export type NextNumber = (numbering: Element | undefined, styleId: string | undefined) => Numbered | undefined;

type Level = { format: string; text: string; start: number; indent: Element | undefined; styleId: string | undefined };
/** Lists that share a definition share their count, until one of them restarts it. */
type Definition = { id: number; levels: Map<number, Level>; counts: (number | undefined)[] };
type List = { definition: Definition; levels: Map<number, Level>; restarts: Map<number, number> };

const LONGEST_MARKER = 60;
const levelOf = (text: string | undefined): number => (/^[0-8]$/.test(text ?? '') ? Number(text) : 0);
const countOf = (text: string | undefined): number | undefined =>
  /^\d{1,9}$/.test(text ?? '') ? Number(text) : undefined;

function readLevels(levels: Element[]): [number, Level][] {
  return levels.map((level) => [
    levelOf(level.attribs['w:ilvl']),
    {
      format: valueOf(level, 'w:numFmt') ?? 'decimal',
      text: (valueOf(level, 'w:lvlText') ?? `%${levelOf(level.attribs['w:ilvl']) + 1}.`).slice(0, LONGEST_MARKER),
      start: countOf(valueOf(level, 'w:start')) ?? 1,
      indent: child(child(level, 'w:pPr'), 'w:ind'),
      styleId: valueOf(level, 'w:pStyle'),
    },
  ]);
}

function readLists(root: Element | undefined): Map<string | undefined, List> {
  const written = children(root, 'w:abstractNum');
  const byStyle = new Map(written.map((one) => [valueOf(one, 'w:styleLink'), one]));
  const levelsOf = new Map(written.map((one) => [one, new Map(readLevels(children(one, 'w:lvl')))]));
  const definitions = new Map<string | undefined, Definition>(
    written.map((one, id) => {
      const link = valueOf(one, 'w:numStyleLink');
      const levels = levelsOf.get((link && byStyle.get(link)) || one) ?? new Map<number, Level>();
      return [one.attribs['w:abstractNumId'], { id, levels, counts: [] }];
    }),
  );
  const lists = new Map<string | undefined, List>();
  for (const list of children(root, 'w:num')) {
    const definition = definitions.get(valueOf(list, 'w:abstractNumId'));
    if (!definition) continue;
    const overrides = children(list, 'w:lvlOverride');
    const levels = new Map([...definition.levels, ...readLevels(overrides.flatMap((one) => children(one, 'w:lvl')))]);
    const restarts = overrides.flatMap((one): [number, number][] => {
      const start = countOf(valueOf(one, 'w:startOverride'));
      return start === undefined ? [] : [[levelOf(one.attribs['w:ilvl']), start]];
    });
    lists.set(list.attribs['w:numId'], { definition, levels, restarts: new Map(restarts) });
  }
  return lists;
}

export function readNumbering(root: Element | undefined, styleOf: StyleOf): NextNumber {
  const lists = readLists(root);
  return (numbering, styleId) => {
    const ofStyle = styleOf(styleId).paragraph.get('w:numPr');
    const list = lists.get(valueOf(numbering, 'w:numId') ?? valueOf(ofStyle, 'w:numId'));
    if (!list) return undefined;
    const { definition, levels, restarts } = list;
    const stated = valueOf(numbering, 'w:ilvl') ?? valueOf(ofStyle, 'w:ilvl');
    const linked = [...levels].find(([, one]) => styleId !== undefined && one.styleId === styleId)?.[0];
    const depth = stated === undefined ? (linked ?? 0) : levelOf(stated);
    const level = levels.get(depth);
    if (!level) return undefined;

    const { counts } = definition;
    counts[depth] = restarts.get(depth) ?? (counts[depth] ?? level.start - 1) + 1;
    counts.length = depth + 1;
    restarts.delete(depth);
    const marker = level.text.replace(/%([1-9])/g, (_, digit: string) => {
      const { format, start = 1 } = levels.get(Number(digit) - 1) ?? {};
      return format === 'none' ? '' : numeral(counts[Number(digit) - 1] ?? start, listTypeOf(format) ?? '1');
    });
    if (level.format !== 'bullet' && marker.trim() === '') return undefined;
    return { list: definition.id, level: depth + 1, format: level.format, marker, indent: level.indent };
  };
}
