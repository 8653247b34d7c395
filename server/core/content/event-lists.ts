// The speakers, partners, questions and materials of an event file.
import { eventOptionsSchema, type EventOptionFields } from '#shared/contracts/event-options.ts';
import type { Question } from '#shared/contracts/questions.ts';
import { keyFor, OPTION_LIMITS } from '#shared/rules/event-options.ts';
import type { AddFile } from './content-kind.ts';
import { readLink, readSwitch } from './field-values.ts';
import type { FieldRule, Fields } from './fields.ts';
import { quoted, Unreadable } from './problem.ts';
import { readRows } from './rows.ts';

type Lists = Pick<EventOptionFields, 'speakers' | 'partners' | 'questions' | 'materials'>;

const { shape } = eventOptionsSchema;
const NAME = { kind: 'prose', example: 'Full Name', otherNames: ['nama'] } satisfies FieldRule;
const URL_PART = {
  kind: 'token',
  example: 'https://example.com',
  otherNames: ['link', 'website', 'tautan'],
} satisfies FieldRule;

const QUESTION_TYPES: [RegExp, Question['type']][] = [
  [/^(?:text|teks|shorttext|freetext|isian)$/, 'text'],
  [/^(?:choice|onechoice|singlechoice|select|dropdown|radio|pilihan)$/, 'choice'],
  [/^(?:choices|severalchoices|checkboxes|multiselect)$/, 'choices'],
  [/^(?:consent|persetujuan)$/, 'consent'],
];

function readQuestionType(text: string): Question['type'] {
  const type = QUESTION_TYPES.find(([names]) => names.test(text.toLowerCase().replace(/[\s_-]/g, '')))?.[1];
  if (type) return type;
  throw new Unreadable(
    `${quoted(text)} is not a type of question. Write text, choice (one), choices (several) or consent.`,
  );
}

/** YAML reads `- Other: please say` as a map. */
export function optionText(option: unknown): unknown {
  const [pair, ...more] = typeof option === 'object' && option && !Array.isArray(option) ? Object.entries(option) : [];
  return pair && more.length === 0 && typeof pair[1] === 'string' ? `${pair[0]}: ${pair[1]}` : option;
}

/** A line each, or else parted by semicolons, or else by commas that are not within a number. */
export function splitOptions(text: string): string[] {
  const separator = [/\n/, /;/].find((each) => each.test(text.trim())) ?? /(?<!\d),|,(?!\d{3}\b)/;
  return text.split(separator).filter((option) => option.trim() !== '');
}

/** A partner's site is often given without a scheme or a path. */
const readSite = (text: string): string => readLink(/^[\w-]+(?:\.[\w-]+)+$/.test(text) ? `${text}/` : text);

export async function readLists<Name extends string>(
  fields: Fields<Name | keyof Lists>,
  addFile: AddFile,
): Promise<Lists> {
  const picture = (reference: string): Promise<string> => addFile('picture', reference);
  return {
    speakers: await readRows(fields, 'speakers', {
      noun: 'speaker',
      main: 'name',
      most: OPTION_LIMITS.speakers,
      schema: shape.speakers,
      parts: {
        name: NAME,
        role: { kind: 'prose', example: 'Head of Security', otherNames: ['title', 'job_title', 'position', 'jabatan'] },
        photo: { kind: 'path', example: './photo.jpg', otherNames: ['image', 'picture', 'foto'] },
      },
      read: async ({ read }) => ({
        name: await read('name', String),
        role: await read('role', String),
        photo_id: await read('photo', picture),
      }),
    }),
    partners: await readRows(fields, 'partners', {
      noun: 'partner',
      main: 'name',
      most: OPTION_LIMITS.partners,
      schema: shape.partners,
      parts: { name: NAME, logo: { kind: 'path', example: './logo.png', otherNames: ['image'] }, url: URL_PART },
      read: async ({ read }) => ({
        name: await read('name', String),
        logo_id: await read('logo', picture),
        url: await read('url', readSite),
      }),
    }),
    questions: await readRows(fields, 'questions', {
      noun: 'question',
      main: 'label',
      most: OPTION_LIMITS.questions,
      schema: shape.questions,
      parts: {
        key: { kind: 'token', example: 'industry', otherNames: ['id', 'name'] },
        label: { kind: 'prose', example: 'Industry', otherNames: ['question', 'text', 'title', 'pertanyaan'] },
        type: { kind: 'token', example: 'choice', otherNames: ['kind', 'jenis'] },
        options: { kind: 'structure', example: '[Banking, Retail]', otherNames: ['choices', 'answers', 'pilihan'] },
        required: { kind: 'token', example: 'true', otherNames: ['mandatory', 'wajib'] },
      },
      refused: {
        names: /^(?:default|value|(?:pre[_ -]?)?(?:checked|ticked|selected))$/i,
        why: 'No answer can be filled in for a guest, and a consent is never ticked for them. Remove this.',
      },
      async read({ read, raw }) {
        const label = await read('label', String);
        const given = raw('options');
        const options = Array.isArray(given)
          ? given.filter(Boolean).map(optionText)
          : await read('options', () => splitOptions(String(given)));
        return {
          key: (await read('key', (text) => text.toLowerCase().replace(/[ -]/g, '_'))) ?? keyFor(label ?? ''),
          label,
          type: (await read('type', readQuestionType)) ?? (options?.length ? 'choice' : 'text'),
          options,
          required: await read('required', readSwitch),
        };
      },
    }),
    materials: await readRows(fields, 'materials', {
      noun: 'material',
      main: 'label',
      most: OPTION_LIMITS.materials,
      schema: shape.materials,
      parts: {
        label: { kind: 'prose', example: 'Slides', otherNames: ['name', 'title', 'judul'] },
        file: { kind: 'path', example: './slides.pdf', otherNames: ['pdf', 'path', 'berkas'] },
        url: URL_PART,
      },
      read: async ({ read }) => ({
        label: await read('label', String),
        file_id: await read('file', (reference) => {
          if (!/^https?:\/\//i.test(reference)) return addFile('attachment', reference);
          throw new Unreadable(`${quoted(reference)} is a web address. Write "url:" in place of "file:".`);
        }),
        url: await read('url', readLink),
      }),
    }),
  };
}
