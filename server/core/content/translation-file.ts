// A file with "translates:", which holds only the words of another.
import { CONTENT_LIMITS, type TranslationFields } from '#shared/contracts/operator-content.ts';
import { translatedLists } from '#shared/contracts/translations.ts';
import { OPTION_LIMITS } from '#shared/rules/event-options.ts';
import { optionText, splitOptions } from './event-lists.ts';
import { readLanguage, readSlug, textUpTo } from './field-values.ts';
import { fieldNamed, type FieldRules, type Fields } from './fields.ts';
import type { Entry } from './front-matter.ts';
import type { Remark } from './problem.ts';
import { readRows, type RowKind } from './rows.ts';

const WORDS = ['title', 'event_location', 'questions', 'speakers', 'materials', 'category'];
const ALLOWED = new Set([...WORDS, 'translates', 'language', 'body', 'files', 'version']);

const onlyWords = (names: RegExp): RowKind<string, unknown>['refused'] => ({
  names,
  why: 'A translation holds only words, and the rest is the original’s. Remove this.',
});

/** Sets aside, as problems, the fields that only an original may have. */
export function keepWords(rules: FieldRules<string>, entries: Entry[]): { entries: Entry[]; problems: Remark[] } {
  const isRefused = ({ key }: Entry): boolean => !ALLOWED.has(fieldNamed(rules, key) ?? 'title');
  const words = WORDS.filter((name) => name in rules).join(', ');
  return {
    entries: entries.filter((entry) => !isRefused(entry)),
    problems: entries.filter(isRefused).map(({ key, line }) => ({
      field: key,
      line,
      message:
        fieldNamed(rules, key) === 'draft'
          ? 'A translation’s file cannot be a draft. Remove this line, and look at it first with --preview.'
          : `A translation holds only words (${words} and the text). Remove this line: the original’s counts for both.`,
    })),
  };
}

/** People also give the original's file, or its address. */
const readOriginalSlug = (text: string): string =>
  readSlug((text.split(/[/\\]/).findLast(Boolean) ?? text).replace(/\.(?:md|markdown|html?|docx)$/i, ''));

/** Paired with the original's words, or in the original's order. */
function readOptions(given: unknown): { options?: string[]; option_labels?: unknown[] } {
  if (!given) return {};
  if (typeof given === 'string') return { option_labels: splitOptions(given) };
  if (!Array.isArray(given)) return { options: Object.keys(given), option_labels: Object.values(given) };
  const items: unknown[] = given.filter(Boolean);
  const isPaired = items.length > 0 && items.every((item) => typeof item === 'object' && !Array.isArray(item));
  return isPaired ? readOptions(Object.assign({}, ...items)) : { option_labels: items.map(optionText) };
}

async function readLists(fields: Fields<string>): Promise<Pick<TranslationFields, keyof typeof translatedLists>> {
  return {
    questions: await readRows(fields, 'questions', {
      noun: 'question',
      main: 'key',
      most: OPTION_LIMITS.questions,
      schema: translatedLists.questions,
      refused: onlyWords(/^(?:type|required)$/i),
      parts: {
        key: { kind: 'token', example: 'industry', otherNames: ['id', 'name'] },
        label: { kind: 'prose', example: 'Industri', otherNames: ['question', 'text', 'title', 'pertanyaan'] },
        options: {
          kind: 'structure',
          example: '{ Banking: Perbankan }',
          otherNames: ['choices', 'answers', 'pilihan'],
        },
      },
      read: async ({ read, raw }) => ({
        key: await read('key', (text) => text.toLowerCase().replace(/[ -]/g, '_')),
        label: (await read('label', String)) ?? '',
        ...readOptions(raw('options')),
      }),
    }),
    speakers: await readRows(fields, 'speakers', {
      noun: 'speaker',
      main: 'name',
      most: OPTION_LIMITS.speakers,
      schema: translatedLists.speakers,
      refused: onlyWords(/^photo$/i),
      parts: {
        name: { kind: 'prose', example: 'Full Name', otherNames: ['nama'] },
        role: { kind: 'prose', example: 'Kepala Keamanan', otherNames: ['title', 'job_title', 'position', 'jabatan'] },
        shown_as: { kind: 'prose', example: 'Arsitek keamanan' },
      },
      read: async ({ read }) => ({
        name: await read('name', String),
        role: await read('role', String),
        shown_as: await read('shown_as', String),
      }),
    }),
    materials: await readRows(fields, 'materials', {
      noun: 'material',
      main: 'label',
      most: OPTION_LIMITS.materials,
      schema: translatedLists.materials,
      refused: onlyWords(/^(?:file|url)$/i),
      parts: {
        label: { kind: 'prose', example: 'Rekaman', otherNames: ['name', 'title', 'judul'] },
        original: { kind: 'prose', example: 'Recording' },
      },
      read: async ({ read }) => ({ label: await read('label', String), original: await read('original', String) }),
    }),
  };
}

export async function readTranslation(
  rules: FieldRules<string>,
  fields: Fields<string>,
  title: string,
): Promise<TranslationFields | undefined> {
  const translates = fields.required('translates', readOriginalSlug);
  const language = fields.optional('language', readLanguage);
  const words =
    'category' in rules
      ? { category: fields.optional('category', textUpTo(CONTENT_LIMITS.category)) }
      : {
          event_location: fields.optional('event_location', textUpTo(CONTENT_LIMITS.location)),
          ...(await readLists(fields)),
        };
  return translates ? { translates, language, title, ...words } : undefined;
}
