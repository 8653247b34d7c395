// A translation's fields, as pairs with their original's.
import type { Content, Editing } from '#shared/contracts/editing.ts';
import type { FieldRow } from '#shared/contracts/source.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import { linesOf, rowsOf, type Values } from '../form.ts';

export type Original = NonNullable<Editing['original']>;

export const OF_TRANSLATION = '?translation=true';
export const UNTRANSLATED: Content = { fields: {}, source: { format: 'markdown', text: '', files: {} }, version: 0 };

export type Pair = {
  /** As core names the part, with a row's name in place of its number. */
  id: string;
  label: string;
  original: string;
  read: (fields: Values) => string;
  write: (fields: Values, words: string) => Values;
};

const NAMED_BY = { questions: 'key', speakers: 'name', materials: 'original' } as const;
type List = keyof typeof NAMED_BY;

const rowIn = (fields: Values, list: List, name: string): FieldRow =>
  rowsOf(fields[list]).find((row) => row[NAMED_BY[list]] === name) ?? { [NAMED_BY[list]]: name };

function withRow(fields: Values, list: List, name: string, change: FieldRow): Values {
  const others = rowsOf(fields[list]).filter((row) => row[NAMED_BY[list]] !== name);
  return { ...fields, [list]: [...others, { ...rowIn(fields, list, name), ...change }] };
}

function optionsOf(row: FieldRow): Map<string, string> {
  const labels = linesOf(row.option_labels);
  return new Map(linesOf(row.options).map((option, index) => [option, labels[index] ?? '']));
}

const asRow = (options: [string, string][]): FieldRow => ({
  options: options.map(([option]) => option),
  option_labels: options.map(([, words]) => words),
});

/** Only what the original has words for. */
export function pairsOf(original: Values): { above: Pair[]; below: Pair[] } {
  const field = (id: string, label: string): Pair => ({
    id,
    label,
    original: textOf(original[id]),
    read: (fields) => textOf(fields[id]),
    write: (fields, words) => ({ ...fields, [id]: words }),
  });
  const part = (list: List, name: string, key: string, label: string, words: unknown): Pair => ({
    id: key === 'shown_as' ? `${list}.${name}.${key}` : `${list}.${name}`,
    label,
    original: textOf(words),
    read: (fields) => textOf(rowIn(fields, list, name)[key]),
    write: (fields, typed) => withRow(fields, list, name, { [key]: typed }),
  });
  const questions = rowsOf(original.questions).flatMap((question, index) => {
    const [key, name] = [textOf(question.key), `${question.type === 'consent' ? 'Consent' : 'Question'} ${index + 1}`];
    const written = (fields: Values): Map<string, string> => optionsOf(rowIn(fields, 'questions', key));
    const options = linesOf(question.options).map((option, place): Pair => ({
      id: `questions.${key}.${place}`,
      label: `${name}, option ${place + 1}`,
      original: option,
      read: (fields) => written(fields).get(option) ?? '',
      write: (fields, words) => withRow(fields, 'questions', key, asRow([...written(fields).set(option, words)])),
    }));
    return [part('questions', key, 'label', name, question.label), ...options];
  });
  const speakers = rowsOf(original.speakers).flatMap(({ name, role }, index) => [
    part('speakers', textOf(name), 'shown_as', `Speaker ${index + 1}, name`, name),
    part('speakers', textOf(name), 'role', `Speaker ${index + 1}, role`, role),
  ]);
  const materials = rowsOf(original.materials).map(({ label }, index) =>
    part('materials', textOf(label), 'label', `Material ${index + 1}`, label),
  );
  const present = (pairs: Pair[]): Pair[] =>
    pairs.filter((pair, index) => pair.original !== '' && pairs.findIndex(({ id }) => id === pair.id) === index);
  return {
    above: present([field('title', 'Title'), field('event_location', 'Venue'), field('category', 'Category')]),
    below: present([...questions, ...speakers, ...materials]),
  };
}

/** What is published: the words that are filled in, for the parts that the original still has. */
export function filledIn(original: Values, typed: Values): Values {
  const { above, below } = pairsOf(original);
  return [...above, ...below].reduce<Values>(
    (fields, { read, write }) => (read(typed).trim() ? write(fields, read(typed)) : fields),
    { title: '' },
  );
}

/** The pair that one of core's errors is about, from a path such as `translations.0.questions.1.label`. */
export function pairAt(path: string, sent: Values): string {
  const [, , field = '', index, key] = path.split('.');
  if (field !== 'questions' && field !== 'speakers' && field !== 'materials') return field;
  const id = `${field}.${textOf(rowsOf(sent[field])[Number(index)]?.[NAMED_BY[field]])}`;
  return key === 'shown_as' ? `${id}.${key}` : id;
}

/** For reading, and for copying from. */
export function asPlainText(original: Values, { fields, source }: Content): string {
  const { above, below } = pairsOf(original);
  const lines = [...above, ...below].flatMap(({ label, read }) => (read(fields) ? `${label}: ${read(fields)}` : []));
  return `${lines.join('\n')}\n\n${source.text}`;
}
