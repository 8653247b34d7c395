// A field that is a list of rows, such as speakers. Each row's parts are read as tolerantly as a file's own fields.
import type * as z from 'zod';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { fieldNamed, nearestField, type FieldRules, type Fields } from './fields.ts';
import { quoted, reasonOf, Unreadable } from './problem.ts';

export type Row<Part extends string> = {
  raw: (part: Part) => unknown;
  /** A fault is recorded at the part's line, and gives undefined. */
  read: <Value>(part: Part, read: (text: string) => Value | Promise<Value>) => Promise<Value | undefined>;
};

export type RowKind<Part extends string, Item> = {
  noun: string;
  parts: FieldRules<Part>;
  /** Every row needs it, and a row that is only a line of text is this part. */
  main: NoInfer<Part>;
  most: number;
  /** What to say of a part that there is on purpose no way to give. */
  refused?: { names: RegExp; why: string };
  read: (row: Row<NoInfer<Part>>) => Promise<object>;
  schema: z.ZodType<Item[]>;
};

const NO_VALUE = /^(?:~|null|)$/i;
const isMap = (value: unknown): value is object => typeof value === 'object' && value !== null && !Array.isArray(value);

function whyUnknown({ noun, parts, refused }: RowKind<string, unknown>, key: string, value: unknown): string {
  if (refused?.names.test(key)) return refused.why;
  const meant = nearestField(parts, key);
  const remedy = meant
    ? `Did you mean ${meant}?`
    : value
      ? `Remove it, or use one of: ${Object.keys(parts).join(', ')}.`
      : 'If it belongs to the words before the comma, put them all in quotes.';
  return `${quoted(key)} is no part of a ${noun}. ${remedy}`;
}

export async function readRows<Name extends string, Part extends string, Item>(
  fields: Fields<Name>,
  name: Name,
  kind: RowKind<Part, Item>,
): Promise<Item[]> {
  const { noun, parts, main, most } = kind;
  const nested = fields.nested(name);
  if (!nested || (typeof nested.value === 'string' && NO_VALUE.test(nested.value))) return [];
  const given: unknown[] = [nested.value].flat();
  const lineOf = ([index = 0, ...rest]: PropertyKey[]): number =>
    nested.lineOf(Array.isArray(nested.value) ? [index, ...rest] : rest);
  if (given.length > most) {
    fields.refuse(name, `There are ${given.length} ${noun}s and the limit is ${most}. Remove some.`, lineOf([most]));
    return [];
  }

  const rows: { value: object; refuse: (path: PropertyKey[], message: string) => void }[] = [];
  for (const [index, item] of given.entries()) {
    if (!item) continue;
    const written = new Map<PropertyKey, [key: string, value: unknown]>();
    let isFaulty = false;
    function refuse([part = '', ...rest]: PropertyKey[], message: string): void {
      isFaulty = true;
      fields.refuse(name, message, lineOf([index, written.get(part)?.[0] ?? part, ...rest]));
    }
    for (const [key, value] of isMap(item) ? Object.entries(item) : [[main, item] as const]) {
      const part = fieldNamed(parts, key);
      if (!part) refuse([key], whyUnknown(kind, key, value));
      else if (written.has(part)) refuse([key], `This ${noun} has its ${part} twice. Keep one.`);
      else written.set(part, [key, value]);
    }
    const raw = (part: Part): unknown => written.get(part)?.[1];
    if (!isFaulty && !raw(main))
      refuse([main], `This ${noun} has no ${main}. Write it as "${main}: ${parts[main].example}".`);
    const value = await kind.read({
      raw,
      async read(part, read) {
        try {
          const text = raw(part) ?? '';
          if (typeof text !== 'string')
            throw new Unreadable(
              `A ${noun}'s ${part} is one value. Write one, in quotes if it has brackets or a colon.`,
            );
          if (part !== main && NO_VALUE.test(text.trim())) return undefined;
          return await read(parts[part].kind === 'path' ? text.trim() : cleanLine(text));
        } catch (error) {
          refuse([part], reasonOf(error));
          return undefined;
        }
      },
    });
    if (!isFaulty) rows.push({ value, refuse });
  }

  const { data = [], error } = kind.schema.safeParse(rows.map(({ value }) => value));
  for (const { path, message } of error?.issues ?? []) {
    const [index, part = main, ...rest] = path;
    rows[Number(index)]?.refuse([part, ...rest], `This ${noun}'s ${String(part)} ${message}.`);
  }
  return data;
}
