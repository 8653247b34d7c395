import { distance } from 'fastest-levenshtein';
import type * as z from 'zod';
import { scalarOf, type Entry } from './front-matter.ts';
import { reasonOf, type Remark } from './problem.ts';
import { structureOf, UnreadableAt, type Structure } from './structure.ts';

export type FieldRule = {
  kind: 'prose' | 'path' | 'token' | 'structure';
  example: string;
  /** What people call the field instead. Suggested, never assumed. */
  otherNames?: string[];
};
export type FieldRules<Name extends string> = Record<Name, FieldRule>;

const compact = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

function namesOf<Name extends string>(rules: FieldRules<Name>): Name[] {
  return Object.keys(rules).filter((name): name is Name => name in rules);
}

/** `Event Date`, `event-date` and `eventDate` are all `event_date`. */
export function fieldNamed<Name extends string>(rules: FieldRules<Name>, key: string): Name | undefined {
  return namesOf(rules).find((name) => compact(name) === compact(key));
}

export function nearestField<Name extends string>(rules: FieldRules<Name>, key: string): Name | undefined {
  const typed = compact(key);
  const [nearest] = namesOf(rules)
    .flatMap((name) =>
      [name, ...(rules[name].otherNames ?? [])].map((as) => ({ name, edits: distance(typed, compact(as)) })),
    )
    .toSorted((a, b) => a.edits - b.edits);
  return nearest && nearest.edits <= Math.ceil(typed.length / 4) ? nearest.name : undefined;
}

/** A file's fields. Reading one that is faulty records the problem and gives undefined, so that all are found in one go. */
export class Fields<Name extends string> {
  readonly problems: Remark[] = [];
  readonly notes: Remark[] = [];
  readonly #rules: FieldRules<Name>;
  readonly #entries = new Map<Name, Entry>();
  readonly #faulty = new Set<Name>();

  constructor(rules: FieldRules<Name>, entries: Entry[]) {
    this.#rules = rules;
    for (const entry of entries) {
      const name = fieldNamed(rules, entry.key);
      const earlier = name && this.#entries.get(name);
      if (name === undefined) this.#refuseUnknown(entry);
      else if (!earlier) this.#entries.set(name, entry);
      else
        this.problems.push({
          field: name,
          line: entry.line,
          message: `${earlier.line ? `Line ${earlier.line}` : 'Another line'} sets this too. Keep one.`,
        });
    }
  }

  #refuseUnknown({ key, line }: Entry): void {
    const meant = nearestField(this.#rules, key);
    const remedy = meant ? `Did you mean ${meant}?` : `Remove it, or use one of: ${namesOf(this.#rules).join(', ')}.`;
    // One slip should not also be reported as a missing field.
    if (meant) this.#faulty.add(meant);
    this.problems.push({ field: key, line, message: `There is no such field. ${remedy}` });
  }

  refuse(name: Name, message: string, linesBelow = 0): void {
    const line = this.#entries.get(name)?.line;
    this.#faulty.add(name);
    this.problems.push({ field: name, line: line && line + linesBelow, message });
  }

  note(name: Name, message: string): void {
    this.notes.push({ field: name, line: this.#entries.get(name)?.line, message });
  }

  /** The line of a field, or of something within it. */
  lineOf(name: Name, path: PropertyKey[] = []): number | undefined {
    const line = this.#entries.get(name)?.line;
    return line && line + (path.length > 0 ? (this.nested(name)?.lineOf(path) ?? 0) : 0);
  }

  /** `fallback` stands in for a field that is absent or empty. */
  optional<Value>(name: Name, read: (text: string) => Value, fallback?: string): Value | undefined {
    try {
      const { kind } = this.#rules[name];
      const text = scalarOf(this.written(name), kind === 'structure' ? 'prose' : kind) ?? fallback;
      return text === undefined ? undefined : read(text);
    } catch (error) {
      this.refuse(name, reasonOf(error));
      return undefined;
    }
  }

  /** Whether the field is there with a value, readable or not. */
  has(name: Name): boolean {
    return this.#faulty.has(name) || this.optional(name, String) !== undefined;
  }

  /** Everything after the colon, as it was typed. */
  written(name: Name): string {
    return this.#entries.get(name)?.source ?? '';
  }

  /** A list or a map, unchecked. */
  nested(name: Name): Structure | undefined {
    try {
      const structure = structureOf(this.written(name));
      return structure.value ? structure : undefined;
    } catch (error) {
      this.refuse(name, reasonOf(error), error instanceof UnreadableAt ? error.linesBelow : 0);
      return undefined;
    }
  }

  /** A list or a map, each of whose faults is reported on its own line. */
  structure<Value>(name: Name, schema: z.ZodType<Value>): Value | undefined {
    const nested = this.nested(name);
    if (!nested) return undefined;
    const { data, error } = schema.safeParse(nested.value);
    for (const { message, path } of error?.issues ?? []) this.refuse(name, message, nested.lineOf(path));
    return data;
  }

  required<Value>(name: Name, read: (text: string) => Value): Value | undefined {
    const value = this.optional(name, read);
    if (value === undefined && !this.#faulty.has(name)) {
      this.refuse(name, `This field is needed. Write it as "${name}: ${this.#rules[name].example}".`);
    }
    return value;
  }
}
