import type { WantedFile } from '#shared/contracts/source.ts';
import type { Language } from '#shared/language.ts';
import type { FieldRules, Fields } from './fields.ts';

export const COMMON_FIELDS = {
  title: { kind: 'prose', example: 'Cloud Security Day', otherNames: ['name', 'judul'] },
  slug: { kind: 'token', example: 'cloud-security-day', otherNames: ['permalink'] },
  image: { kind: 'path', example: './cover.jpg', otherNames: ['cover', 'cover_image', 'picture', 'photo', 'gambar'] },
  body: { kind: 'path', example: './text.docx', otherNames: ['text', 'content', 'document'] },
  language: { kind: 'token', example: 'id', otherNames: ['lang', 'locale', 'bahasa'] },
  translates: {
    kind: 'token',
    example: 'cloud-security-day',
    otherNames: ['translation_of', 'translation', 'original', 'terjemahan'],
  },
  draft: { kind: 'token', example: 'true' },
  version: { kind: 'token', example: '3' },
  files: { kind: 'structure', example: '{ hall.jpg: ./photos/hall.jpg }' },
} satisfies FieldRules<string>;
export type CommonField = keyof typeof COMMON_FIELDS;

/** What every content file has. */
export type CommonContent = { slug: string; title: string; html: string; image_id: string | null; language: Language };

export type ReadingContext = { timeZone: string; now: Date };

/** Gives the id of a picture or PDF that a field names, or throws `Unreadable`. */
export type AddFile = (kind: WantedFile['kind'], reference: string) => Promise<string>;

export type ContentKind<Name extends string, Content> = {
  rules: FieldRules<Name | CommonField>;
  /** A file with this field and none of the kind's own was given to the wrong command. */
  stray: { field: string; remedy: string };
  /** Records problems in `fields`, and gives undefined when too little could be read. */
  read: (
    fields: Fields<Name | CommonField>,
    common: CommonContent,
    context: ReadingContext & { addFile: AddFile },
  ) => Promise<Content | undefined> | Content | undefined;
};
